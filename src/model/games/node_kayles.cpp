#include "model/games/searched_graph_game.h"

namespace nimscope {
namespace {

// Every vertex that is left may be picked, so the board alone says why a move is illegal.
class NodeKayles final : public SearchedGraphGame {
public:
    NodeKayles()
        : SearchedGraphGame(
              {.name = "nodekayles",
               .title = phrase("NodeKayles", "Node Kayles"),
               .rules = {phrase("NodeKayles", "On your turn, pick a vertex. Remove it, together with its "
                                              "neighbours: all the vertices that an edge joins to it.")},
               .example = {},
               .gist = phrase("NodeKayles", "Remove a vertex and all its neighbours.")},
              {}, "a-b-c-d-e-a, c-f-g") {}

    void forEachMove(StateView state, Player /*player*/, const MoveVisitor& visit) const override {
        const GraphState graph(state);
        for (std::size_t vertex = 0; vertex < graph.vertices(); ++vertex) {
            if (!graph.isGone(vertex)) {
                visit(atVertex(vertex));
            }
        }
    }

    void play(State& state, const Move& move) const override {
        const GraphState graph(state);
        const std::size_t picked = vertexOf(move);
        std::vector removed{picked};
        for (std::size_t number = 0; number < graph.edges(); ++number) {
            if (const GraphEdge edge = graph.edge(number);
                !edge.gone && (edge.from == picked || edge.to == picked)) {
                removed.push_back(edge.from == picked ? edge.to : edge.from);
            }
        }
        removeVertices(state, removed);
    }

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        return phrase("NodeKayles", "Remove %1 and its neighbours")
            .with(userText(GraphState(state).nameOf(vertexOf(move))));
    }

    [[nodiscard]] std::string spell(StateView state, const Move& move) const override {
        return "remove " + GraphState(state).nameOf(vertexOf(move));
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        return randomGraph(random, 2 + (3 * size)).build();
    }

protected:
    [[nodiscard]] Evaluation evaluate(StateView state, const Job& /*job*/) const override {
        return graphs::evaluatePicking(GraphState(state), graphs::Barred::Both);
    }
};

}  // namespace

SharedRuleset makeNodeKayles() { return std::make_shared<NodeKayles>(); }

}  // namespace nimscope
