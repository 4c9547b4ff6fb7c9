#include "model/games/searched_graph_game.h"

namespace nimscope {
namespace {

class Geography final : public SearchedGraphGame {
public:
    Geography()
        : SearchedGraphGame(
              {.name = "geography",
               .title = phrase("Geography", "Geography"),
               .rules = {phrase("Geography", "On your turn, slide the token along one arrow. The vertex that it "
                                             "leaves is removed, so the token can never come back to it.")},
               .example = {},
               .gist = phrase("Geography", "Slide the token along an arrow, to a vertex where it has not been.")},
              {.pick = Graph::Pick::Slide, .directed = true, .loops = true, .tokens = Graph::Tokens::One},
              "a>b>c>a, a>d>e>b, c>e, d>f @ a") {}

    void forEachMove(StateView state, Player /*player*/, const MoveVisitor& visit) const override {
        const GraphState graph(state);
        for (std::size_t number = 0; number < graph.edges(); ++number) {
            if (const GraphEdge arrow = graph.edge(number);
                !arrow.gone && arrow.from != arrow.to && graph.tokensOn(arrow.from) > 0) {
                visit(sliding(arrow.from, arrow.to));
            }
        }
    }

    void play(State& state, const Move& move) const override {
        slideToken(state, slideFrom(move), slideTo(move));
        removeVertices(state, std::array{slideFrom(move)});
    }

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        const GraphState graph(state);
        return phrase("Geography", "Slide from %1 to %2")
            .with(userText(graph.nameOf(slideFrom(move))), userText(graph.nameOf(slideTo(move))));
    }

    [[nodiscard]] std::string spell(StateView state, const Move& move) const override {
        const GraphState graph(state);
        return graph.nameOf(slideFrom(move)) + '>' + graph.nameOf(slideTo(move));
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        GraphBuilder graph = randomGraph(random, 3 + (2 * size));
        graph.addTokens(0);
        return graph.build();
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        const GraphState graph(tried.state);
        const Message from = userText(graph.nameOf(slideFrom(tried.move)));
        return slideFrom(tried.move) == slideTo(tried.move)
                   ? phrase("Geography", "The token has been on %1, so it must go somewhere else.").with(from)
                   : phrase("Geography", "No arrow leads from %1 to %2.")
                         .with(from, userText(graph.nameOf(slideTo(tried.move))));
    }

protected:
    [[nodiscard]] Evaluation evaluate(StateView state, const Job& /*job*/) const override {
        return graphs::evaluateGeography(GraphState(state));
    }
};

}  // namespace

SharedRuleset makeGeography() { return std::make_shared<Geography>(); }

}  // namespace nimscope
