#include "model/explain/explain_green.h"

#include <algorithm>
#include <ranges>
#include <set>

#include "model/explain/steps.h"
#include "model/games/hackenbush_graph.h"

namespace nimscope {
namespace {

constexpr std::size_t mostFused = 3;   // knots that are named in the step on fusion
constexpr std::size_t mostJoints = 4;  // knots above the ground that get a step of their own
constexpr std::size_t mostBranches = 5;
constexpr std::size_t mostLitEdges = 1000;

class GreenExplainer {
public:
    GreenExplainer(const Position& position, CellRef cell, const GreenDrawing& drawing)
        : position_(position),
          cell_(cell),
          graph_(*position[cell.component].state),
          drawing_(drawing),
          knots_(drawing.knots()) {}

    [[nodiscard]] std::vector<Step> explain() const {
        std::vector<Step> steps;
        if (std::ranges::any_of(knots_, [](const Knot& knot) { return knot.loops > 0; })) {
            steps.push_back(fusion());
        }
        if (knots_.size() > 1) {
            const std::vector<std::size_t> joints = jointsOf();
            steps.push_back(colonPrinciple(joints.size()));
            for (const std::size_t knot : joints | std::views::take(mostJoints) | std::views::reverse) {
                steps.push_back(joint(knot));
            }
        }
        steps.push_back(joint(0));
        return steps;
    }

private:
    using Knot = GreenDrawing::Knot;

    [[nodiscard]] Message vertexName(const Knot& knot) const { return userText(graph_.nameOf(knot.foot)); }

    // Returns the vertices on the cycles of one knot, or of all. A drawing too large to show gets none.
    [[nodiscard]] std::vector<std::size_t> fusedVertices(std::optional<std::size_t> only) const {
        std::set<std::size_t> vertices;
        for (std::size_t edge = 0; edge < graph_.edges() && graph_.edges() <= mostLitEdges; ++edge) {
            const std::uint32_t knot = drawing_.knotOf(edge);
            if (knot != GreenDrawing::none && knots_[knot].bridge != edge && only.value_or(knot) == knot) {
                vertices.insert({graph_.edge(edge).from, graph_.edge(edge).to});
            }
        }
        if (only) {
            vertices.insert(knots_[*only].foot);
        }
        return {vertices.begin(), vertices.end()};
    }

    [[nodiscard]] Step fusion() const {
        Step step{phrase("Why", "Fuse the cycles"),
                  {phrase("Why", "All the edges of %1 are green. By the fusion principle, the vertices on a cycle "
                                 "can be fused into one without changing the value. The edges between them become "
                                 "loops.")
                       .with(nameOf(position_, cell_))},
                  {cell_}};
        step.vertices = fusedVertices(std::nullopt);
        std::size_t fused = 0;
        for (const Knot& knot : knots_) {
            if (knot.vertices > 1 && fused++ < mostFused) {
                step.sentences.push_back(phrase("Why", "%1 vertices fuse into vertex %2, which then has %3 loops.")
                                             .with(knot.vertices, vertexName(knot), knot.loops));
            }
        }
        if (fused == 0) {
            step.sentences.push_back(phrase("Why", "Here the only cycles are loops already."));
        } else if (fused > mostFused) {
            step.sentences.push_back(phrase("Why", "In all, %1 groups of vertices fuse in this way.").with(fused));
        }
        step.sentences.push_back(phrase("Why",
                                        "A loop is one move, like a Nim heap of 1, so loops cancel in pairs. "
                                        "The other edges now form a tree."));
        return step;
    }

    // The knots above the ground where something is to be added up, the lowest first.
    [[nodiscard]] std::vector<std::size_t> jointsOf() const {
        std::vector<std::size_t> branches(knots_.size());
        std::vector<std::size_t> height(knots_.size());
        for (std::size_t knot = 1; knot < knots_.size(); ++knot) {
            ++branches[knots_[knot].below];
            height[knot] = height[knots_[knot].below] + 1;
        }
        std::vector<std::size_t> joints;
        for (std::size_t knot = 1; knot < knots_.size(); ++knot) {
            if (branches[knot] > 1 || knots_[knot].loops > 0) {
                joints.push_back(knot);
            }
        }
        std::ranges::partial_sort(joints, std::ranges::next(joints.begin(), mostJoints, joints.end()), {},
                                  [&](std::size_t knot) { return std::pair(height[knot], knot); });
        return joints;
    }

    [[nodiscard]] Step colonPrinciple(std::size_t joints) const {
        Step step{
            phrase("Why", "The colon principle"),
            {phrase("Why", "A green stalk of n edges is a Nim heap of n. By the colon principle, the branches "
                           "at a vertex can be replaced by one stalk, whose length is their nim-sum."),
             phrase("Why", "So work from the top down. Each edge adds 1 to the stalk that stands on it.")},
            {cell_}};
        if (joints > mostJoints) {
            step.sentences.push_back(phrase("Why", "Branches or loops meet at %1 vertices above the ground. The "
                                                   "next steps show the lowest %2.")
                                         .with(joints, mostJoints));
        }
        return step;
    }

    [[nodiscard]] Explained::Terms termsAt(std::size_t index) const {
        Explained::Terms terms;
        if (const std::uint32_t loops = knots_[index].loops; loops > 0) {
            terms.emplace_back(loops == 1 ? phrase("Why", "1 loop") : phrase("Why", "%1 loops").with(loops),
                               loops % 2);
        }
        std::size_t branches = 0;
        for (const Knot& knot : knots_) {
            if (knot.below != index) {
                continue;
            }
            if (++branches <= mostBranches) {
                terms.emplace_back(phrase("Why", "branch to %1").with(vertexName(knot)), knot.value + 1);
            } else {
                terms.back().second ^= knot.value + 1;
            }
        }
        if (branches > mostBranches) {
            terms.back().first = phrase("Why", "%1 others").with(branches - mostBranches + 1);
        }
        terms.emplace_back(phrase("Why", "nim-sum"), knots_[index].value);
        return terms;
    }

    [[nodiscard]] Step joint(std::size_t index) const {
        const Knot& knot = knots_[index];
        return {
            index == 0 ? phrase("Why", "At the ground") : phrase("Why", "At vertex %1").with(vertexName(knot)),
            {index == 0 ? phrase("Why", "What stands on the ground has the nim-sum %1. That is the SG value of %2.")
                              .with(knot.value, nameOf(position_, cell_))
                        : phrase("Why", "What stands on %1 is worth a stalk of %2. With the edge below it, that "
                                        "makes a stalk of %3.")
                              .with(vertexName(knot), knot.value, knot.value + 1)},
            {cell_},
            binaryLedger(termsAt(index)),
            std::nullopt,
            fusedVertices(index)};
    }

    const Position& position_;
    CellRef cell_;
    GraphState graph_;
    const GreenDrawing& drawing_;
    std::span<const Knot> knots_;
};

}  // namespace

std::vector<Step> explainGreenDrawing(const Position& position, CellRef cell, const Job& job) {
    const std::shared_ptr<const GreenDrawing> drawing = greenDrawingOf(position[cell.component], job);
    return drawing ? GreenExplainer(position, cell, *drawing).explain() : std::vector<Step>();
}

}  // namespace nimscope
