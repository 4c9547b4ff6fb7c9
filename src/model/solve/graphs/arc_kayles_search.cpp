#include "model/solve/graphs/graph_values.h"
#include "model/solve/graphs/part_search.h"

namespace nimscope::graphs {
namespace {

// The remains are the vertices that are left, in the first word.
struct ArcKayles {
    static constexpr bool impartial = true;
    const Part& part;

    void forEachPiece(const Remains& left, const auto& visit) const {
        forEachConnected(
            left[0], [&](std::size_t vertex) { return part.neighbours[vertex] & left[0]; },
            [&](Bits bits) {
                if ((bits & (bits - 1)) != 0) {
                    visit({bits, 0});
                }
            });
    }

    void forEachOption(const Remains& left, Player /*player*/, const auto& visit) const {
        forEachIndex(left[0], [&](std::size_t high) {
            forEachIndex(part.neighbours[high] & left[0] & (bitOf(high) - 1),
                         [&](std::size_t low) { visit({left[0] ^ bitOf(high) ^ bitOf(low), 0}); });
        });
    }
};

}  // namespace

Evaluation evaluateArcKayles(GraphState graph) {
    const Adjacency adjacency(graph, Adjacency::Way::Both);
    std::vector<bool> inPlay(graph.vertices());
    for (std::size_t vertex = 0; vertex < inPlay.size(); ++vertex) {
        inPlay[vertex] = !adjacency[vertex].empty();
    }
    Tally tally;
    for (const Part& part : partsOf(adjacency, std::move(inPlay))) {
        const Bits all = ~Bits{0} >> (partBits - part.vertices.size());
        const ArcKayles rules{part};
        PartSearch search(rules, tally.table());
        tally.addPart(search.valueOf({all, 0}));
        for (std::size_t index = 0; index < part.vertices.size(); ++index) {
            for (const Adjacency::Step step : adjacency[part.vertices[index]]) {
                const FormId leaves = search.valueOf({all ^ bitOf(index) ^ bitOf(*part.indexOf(step.vertex)), 0});
                // Each edge comes up once from each end, which serves for the two players.
                tally.addMove(step.vertex < part.vertices[index] ? Player::Left : Player::Right, atEdge(step.edge),
                              leaves);
            }
        }
    }
    return std::move(tally).total();
}

}  // namespace nimscope::graphs
