#pragma once

#include <span>
#include <vector>

#include "model/core/verdict.h"
#include "model/support/groups.h"
#include "model/support/job.h"

namespace nimscope {

// Positions as numbers, and the moves between them.
class Digraph {
public:
    using Node = std::uint32_t;

    // `forEachArrow` is called up to three times, with a function that takes the two ends of an arrow.
    [[nodiscard]] static Digraph of(std::size_t nodes, const auto& forEachArrow) {
        Digraph graph;
        graph.targets_ = Groups<Node>(nodes, [&](const auto& add) {
            forEachArrow([&](std::size_t from, std::size_t to) { add(from, static_cast<Node>(to)); });
        });
        return graph;
    }

    // These two build it a node at a time: its arrows, and then the end of them.
    void addArrow(Node to) { targets_.add(to); }
    void endNode() { targets_.endGroup(); }

    [[nodiscard]] std::size_t size() const { return targets_.size(); }
    [[nodiscard]] std::size_t arrows() const { return targets_.items().size(); }
    // Arrows are numbered node by node.
    [[nodiscard]] std::size_t firstArrowOf(std::size_t node) const { return targets_.startOf(node); }
    [[nodiscard]] std::span<const Node> from(std::size_t node) const { return targets_[node]; }
    // Returns how many arrows leave each node.
    [[nodiscard]] LargeVector<std::uint32_t> degrees() const;
    [[nodiscard]] Digraph reversed() const;

private:
    friend class ArrowQueue;

    Groups<Node> targets_;
};

// How a node ends for the player to move, and after how many moves, if the winner hurries and the loser delays.
struct Fate {
    Result result = Result::Draw;
    std::uint32_t moves = 0;
};

// Works backwards from the ends, in time linear in the arrows. What is never reached is a draw. `backwards` is
// the graph reversed.
[[nodiscard]] std::vector<Fate> solveBackwards(const Digraph& backwards, Convention convention, const Job& job);
// The same, and quicker, for a caller that has the graph both ways.
[[nodiscard]] std::vector<Fate> solveBackwards(const Digraph& graph, const Digraph& backwards,
                                               Convention convention, const Job& job);

// Returns a result as the other player sees it.
[[nodiscard]] constexpr Result reversed(Result result) {
    if (result == Result::Draw) {
        return result;
    }
    return result == Result::Win ? Result::Loss : Result::Win;
}

}  // namespace nimscope
