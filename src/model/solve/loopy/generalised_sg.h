#pragma once

#include "model/solve/exhaustive/digraph.h"

namespace nimscope {

// The SG values of a graph with cycles, after C. A. B. Smith, and Fraenkel and Yesha. A node gets the value n if it
// has a move to each smaller value and none to n, and if each of its other moves can be answered by a move to n. A
// node that gets none is a draw, or a win for who can move from it to the right value.
struct GeneralisedSg {
    static constexpr std::uint32_t infinite = UINT32_MAX;

    LargeVector<std::uint32_t> values;
    // The nodes with a value, in the order in which they got it. A winner who keeps to the earliest cannot circle.
    LargeVector<Digraph::Node> order;
};

[[nodiscard]] GeneralisedSg generalisedSg(const Digraph& graph, const Digraph& backwards, const Job& job);
// Returns the values that a node has a move to, in rising order.
[[nodiscard]] std::vector<std::uint32_t> valuesReached(const Digraph& graph, const GeneralisedSg& sg,
                                                       std::size_t node);

}  // namespace nimscope
