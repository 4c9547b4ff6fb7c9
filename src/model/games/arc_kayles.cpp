#include "model/games/searched_graph_game.h"

namespace nimscope {
namespace {

// Every edge that is left may be picked, so the board alone says why a move is illegal.
class ArcKayles final : public SearchedGraphGame {
public:
    ArcKayles()
        : SearchedGraphGame(
              {.name = "arckayles",
               .title = phrase("ArcKayles", "Arc Kayles"),
               .rules = {phrase("ArcKayles",
                                "On your turn, pick an edge, and remove the vertices at both its ends. "
                                "Every other edge at those two vertices goes with them.")},
               .example = {},
               .gist = phrase("ArcKayles", "Remove an edge and both its ends.")},
              {.pick = Graph::Pick::Edge}, "a-b-c-d-e-a, c-f-g") {}

    void forEachMove(StateView state, Player /*player*/, const MoveVisitor& visit) const override {
        const GraphState graph(state);
        for (std::size_t edge = 0; edge < graph.edges(); ++edge) {
            if (!graph.edge(edge).gone) {
                visit(atEdge(edge));
            }
        }
    }

    void play(State& state, const Move& move) const override {
        const GraphEdge edge = GraphState(state).edge(edgePickedBy(move));
        removeVertices(state, std::array{edge.from, edge.to});
    }

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        return phrase("ArcKayles", "Remove %1 and both its ends")
            .with(userText(kind().nameOfEdge(GraphState(state), edgePickedBy(move))));
    }

    [[nodiscard]] std::string spell(StateView state, const Move& move) const override {
        return "remove " + kind().nameOfEdge(GraphState(state), edgePickedBy(move));
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        return randomGraph(random, 3 + (2 * size)).build();
    }

protected:
    [[nodiscard]] Evaluation evaluate(StateView state, const Job& /*job*/) const override {
        return graphs::evaluateArcKayles(GraphState(state));
    }
};

}  // namespace

SharedRuleset makeArcKayles() { return std::make_shared<ArcKayles>(); }

}  // namespace nimscope
