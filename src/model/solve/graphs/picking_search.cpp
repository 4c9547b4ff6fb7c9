#include "model/solve/graphs/graph_values.h"
#include "model/solve/graphs/part_search.h"

namespace nimscope::graphs {
namespace {

// The remains are the vertices that are open to Left, and those that are open to Right.
template <Barred barred>
struct Picking {
    static constexpr bool impartial = barred == Barred::Both;
    const Part& part;

    // An edge joins two vertices into a piece only while picking one of them can still close the other.
    void forEachPiece(const Remains& open, const auto& visit) const {
        const auto closable = [&](std::size_t vertex) {
            const Bits bit = bitOf(vertex);
            constexpr std::size_t swap = barred == Barred::Opponent ? 1 : 0;
            return part.neighbours[vertex] &
                   (((open[0] & bit) != 0 ? open[swap] : 0) | ((open[1] & bit) != 0 ? open[1 - swap] : 0));
        };
        forEachConnected(open[0] | open[1], closable, [&](Bits bits) { visit({open[0] & bits, open[1] & bits}); });
    }

    [[nodiscard]] Remains after(Remains open, Player mover, std::size_t vertex) const {
        for (const Player player : bothPlayers) {
            open[indexOf(player)] &= ~(bitOf(vertex) | (bars(barred, mover, player) ? part.neighbours[vertex] : 0));
        }
        return open;
    }

    void forEachOption(const Remains& open, Player player, const auto& visit) const {
        forEachIndex(open[indexOf(player)], [&](std::size_t vertex) { visit(after(open, player, vertex)); });
    }
};

template <Barred barred>
Evaluation evaluate(GraphState graph) {
    std::vector<bool> inPlay(graph.vertices());
    for (std::size_t vertex = 0; vertex < inPlay.size(); ++vertex) {
        inPlay[vertex] = !graph.isGone(vertex);
    }
    Tally tally;
    for (const Part& part : partsOf(Adjacency(graph, Adjacency::Way::Both), std::move(inPlay))) {
        Remains start{};
        for (std::size_t index = 0; index < part.vertices.size(); ++index) {
            start[0] |= isOpen(graph, part.vertices[index], Player::Left) ? bitOf(index) : 0;
            start[1] |= isOpen(graph, part.vertices[index], Player::Right) ? bitOf(index) : 0;
        }
        const Picking<barred> rules{part};
        PartSearch search(rules, tally.table());
        tally.addPart(search.valueOf(start));
        for (const Player player : bothPlayers) {
            forEachIndex(start[indexOf(player)], [&](std::size_t index) {
                const std::size_t vertex = part.vertices[index];
                tally.addMove(player, barred == Barred::Both ? atVertex(vertex) : colouring(vertex, player),
                              search.valueOf(rules.after(start, player, index)));
            });
        }
    }
    return std::move(tally).total();
}

}  // namespace

Evaluation evaluatePicking(GraphState graph, Barred barred) {
    constexpr std::array searches{evaluate<Barred::Both>, evaluate<Barred::Mover>, evaluate<Barred::Opponent>};
    return searches[static_cast<std::size_t>(barred)](graph);
}

}  // namespace nimscope::graphs
