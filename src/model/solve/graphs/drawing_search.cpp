#include "model/solve/graphs/graph_values.h"
#include "model/solve/graphs/part_search.h"

namespace nimscope::graphs {
namespace {

// Edges that hang together above the ground. The remains are those that are left, and the vertex that serves as
// their ground. Edges that have fallen are dropped when the remains are split.
class Drawing {
public:
    static constexpr bool impartial = false;

    Drawing(GraphState graph, std::span<const std::size_t> edges, FormTable& table) : table_(table) {
        std::map<std::size_t, std::size_t> indices{{0, 0}};
        const auto indexOfVertex = [&](std::size_t vertex) {
            return indices.try_emplace(vertex, indices.size()).first->second;
        };
        for (const std::size_t number : edges) {
            const GraphEdge edge = graph.edge(number);
            const Bits bit = bitOf(edges_.size());
            edges_.push_back({indexOfVertex(edge.from), indexOfVertex(edge.to), edge.colour});
            edgesAt_.resize(indices.size());
            edgesAt_[edges_.back().from] |= bit;
            edgesAt_[edges_.back().to] |= bit;
        }
    }

    void forEachPiece(const Remains& left, const auto& visit) const {
        const auto ground = static_cast<std::size_t>(left[1]);
        const auto touching = [&](std::size_t index) {
            const GraphEdge& edge = edges_[index];
            return left[0] &
                   ((edge.from == ground ? 0 : edgesAt_[edge.from]) | (edge.to == ground ? 0 : edgesAt_[edge.to]));
        };
        for (Bits feet = left[0] & edgesAt_[ground]; feet != 0;) {
            const Bits piece = spread(feet & -feet, touching);
            feet &= ~piece;
            visit({piece, left[1]});
        }
    }

    void forEachOption(const Remains& left, Player player, const auto& visit) const {
        forEachIndex(left[0], [&](std::size_t edge) {
            if (mayCut(player, edges_[edge].colour)) {
                visit({left[0] ^ bitOf(edge), left[1]});
            }
        });
    }

    // The colon principle: of what stands on a single edge, only the value matters.
    [[nodiscard]] std::optional<FormId> shortcut(const Remains& piece, PartSearch<Drawing>& search) const {
        const Bits feet = piece[0] & edgesAt_[static_cast<std::size_t>(piece[1])];
        if ((feet & (feet - 1)) != 0) {
            return std::nullopt;
        }
        const GraphEdge& foot = edges_[static_cast<std::size_t>(lowestBit(feet))];
        return onEdge(foot.colour, search.valueOf({piece[0] ^ feet, foot.from == piece[1] ? foot.to : foot.from}));
    }

private:
    [[nodiscard]] FormId onEdge(EdgeColour colour, FormId above) const {
        table_.tick();
        if (const auto known = onEdges_.find({colour, above}); known != onEdges_.end()) {
            return known->second;
        }
        std::array<std::vector<FormId>, 2> sides;
        for (const Player player : bothPlayers) {
            if (mayCut(player, colour)) {
                sides[indexOf(player)].push_back(FormTable::zero);
            }
            for (const FormId option : table_.options(above, player)) {
                sides[indexOf(player)].push_back(onEdge(colour, option));
            }
        }
        return onEdges_[{colour, above}] = table_.make(sides[0], sides[1]);
    }

    FormTable& table_;
    std::vector<GraphEdge> edges_;
    std::vector<Bits> edgesAt_;
    mutable std::map<std::pair<EdgeColour, FormId>, FormId> onEdges_;
};

// Returns the edges of each part that touches the others only at the ground.
std::vector<std::vector<std::size_t>> standingParts(GraphState graph) {
    const Adjacency adjacency(graph, Adjacency::Way::Both);
    std::vector<bool> reached(graph.vertices());
    std::vector<bool> taken(graph.edges());
    reached[0] = true;
    std::vector<std::vector<std::size_t>> parts;
    for (const Adjacency::Step foot : adjacency[0]) {
        std::vector<std::size_t> edges;
        for (std::vector steps{foot}; !steps.empty();) {
            const Adjacency::Step step = steps.back();
            steps.pop_back();
            if (!taken[step.edge]) {
                taken[step.edge] = true;
                edges.push_back(step.edge);
            }
            if (!reached[step.vertex]) {
                reached[step.vertex] = true;
                steps.insert(steps.end(), adjacency[step.vertex].begin(), adjacency[step.vertex].end());
            }
        }
        if (edges.size() > partBits) {
            throw pastLimit(phrase("Graph games", "one part of this drawing has %1 edges, but the search takes at "
                                                  "most %2 unless the whole drawing is green")
                                .with(edges.size(), partBits));
        }
        if (!edges.empty()) {
            parts.push_back(std::move(edges));
        }
    }
    return parts;
}

}  // namespace

Evaluation evaluateDrawing(GraphState graph) {
    Tally tally;
    for (const std::vector<std::size_t>& edges : standingParts(graph)) {
        const Bits all = ~Bits{0} >> (partBits - edges.size());
        const Drawing rules(graph, edges, tally.table());
        PartSearch search(rules, tally.table());
        tally.addPart(search.valueOf({all, 0}));
        for (std::size_t index = 0; index < edges.size(); ++index) {
            const FormId leaves = search.valueOf({all ^ bitOf(index), 0});
            for (const Player player : bothPlayers) {
                if (mayCut(player, graph.edge(edges[index]).colour)) {
                    tally.addMove(player, atEdge(edges[index]), leaves);
                }
            }
        }
    }
    return std::move(tally).total();
}

}  // namespace nimscope::graphs
