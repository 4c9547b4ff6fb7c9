#pragma once

#include "model/boards/graph/graph_state.h"
#include "model/support/job.h"

namespace nimscope {

// A Hackenbush drawing whose edges are all green, by the fusion and colon principles (Berlekamp, Conway and Guy,
// Winning Ways, chapter 7). The vertices that cycles join are fused into a knot, whose edges become loops worth 1
// each. The other edges are bridges, which make a tree of the knots.
//
// For m edges, fusion takes linear time, and what each cut leaves of its knot takes at most log m steps more.
// Nothing recurses. Edges that are not joined to the ground play no part.
class GreenDrawing {
public:
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Knot {
        std::uint32_t foot = 0;       // its vertex nearest the ground
        std::uint32_t below = none;   // the knot on which it stands
        std::uint32_t bridge = none;  // the edge between them
        std::uint32_t vertices = 0;
        std::uint32_t loops = 0;
        std::uint32_t value = 0;  // of its loops and all that stands on it
    };

    GreenDrawing(GraphState graph, const Job& job);

    [[nodiscard]] std::uint32_t value() const { return knots_.front().value; }
    // The ground's is first, and each comes after the one on which it stands.
    [[nodiscard]] std::span<const Knot> knots() const { return knots_; }
    // Returns the knot that an edge is in, or that stands on it. For one that is not standing, that is `none`.
    [[nodiscard]] std::uint32_t knotOf(std::size_t edge) const { return cuts_[edge].knot; }
    // Returns the SG value that a cut leaves, in a step for each knot below it. Nothing means that it is not
    // standing.
    [[nodiscard]] std::optional<std::uint32_t> valueAfterCutting(std::size_t edge) const;
    // Returns the edges whose cut leaves this SG value, in rising order and in linear time.
    [[nodiscard]] std::vector<std::size_t> cutsLeaving(std::uint64_t value) const;

private:
    class Walk;

    struct Cut {
        std::uint32_t knot = none;  // that the edge is in, or that stands on it
        std::uint32_t leaves = 0;   // what is then left of that knot's value, or `none` for its bridge
    };

    LargeVector<Knot> knots_;
    LargeVector<Cut> cuts_;  // for each edge
};

}  // namespace nimscope
