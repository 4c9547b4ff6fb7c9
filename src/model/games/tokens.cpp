#include <fmt/format.h>

#include "model/games/registry.h"
#include "model/solve/loopy/token_sums.h"

namespace nimscope {
namespace {

Description describeTokens() {
    const auto board = std::make_shared<Graph>(
        Graph::Setup{.pick = Graph::Pick::Slide, .directed = true, .loops = true, .tokens = Graph::Tokens::Many});
    return {.name = "tokens",
            .board = board,
            .title = phrase("Tokens", "Tokens on a graph"),
            .rules = {phrase("Tokens", "On your turn, slide one token along an arrow. Tokens may share a vertex.")},
            .example = board->parse("a>b>c>d>e, a>c, c>e, b>f>g>b, g>d @ a, c"),
            .afterword = {phrase("Tokens", "Arrows may form a cycle. If neither player can force a win, play goes "
                                           "on for ever, and that is a draw.")},
            .genre = Genre::Graph,
            .gist = phrase("Tokens", "Slide one token along an arrow."),
            .cycles = true};
}

class Tokens final : public Offering<Ruleset, VertexLabels> {
public:
    Tokens() : Offering(describeTokens()) {}

    void forEachMove(StateView state, Player /*player*/, const MoveVisitor& visit) const override {
        const GraphState graph(state);
        // A bit for each vertex stays in the processor's cache, as the state of a large graph does not.
        std::vector<bool> occupied(graph.vertices());
        for (std::size_t vertex = 0; vertex < graph.vertices(); ++vertex) {
            if (graph.tokensOn(vertex) > 0) {
                occupied[vertex] = true;
            }
        }
        for (std::size_t number = 0; number < graph.edges(); ++number) {
            if (const GraphEdge arrow = graph.edge(number); occupied[arrow.from]) {
                visit(sliding(arrow.from, arrow.to));
            }
        }
    }

    void play(State& state, const Move& move) const override { slideToken(state, slideFrom(move), slideTo(move)); }

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        const GraphState graph(state);
        return phrase("Tokens", "Slide from %1 to %2")
            .with(userText(graph.nameOf(slideFrom(move))), userText(graph.nameOf(slideTo(move))));
    }

    [[nodiscard]] std::string spell(StateView state, const Move& move) const override {
        return GraphState(state).nameOf(slideFrom(move)) + '>' + GraphState(state).nameOf(slideTo(move));
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        const GraphState graph(tried.state);
        const Message from = userText(graph.nameOf(slideFrom(tried.move)));
        return graph.tokensOn(slideFrom(tried.move)) == 0
                   ? phrase("Tokens", "There is no token on %1.").with(from)
                   : phrase("Tokens", "No arrow leads from %1 to %2.")
                         .with(from, userText(graph.nameOf(slideTo(tried.move))));
    }

    // Most arrows lead forwards, so that not every position is a draw.
    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        const std::size_t vertices = 2 + (2 * std::size_t{size});
        const auto name = [](std::size_t vertex) { return static_cast<char>('a' + vertex); };
        std::string text;
        for (std::size_t from = 0; from < vertices; ++from) {
            text += fmt::format("{}{}", from == 0 ? "" : ",", name(from));
            for (std::size_t to = from < 2 ? 0 : from - 2; to < std::min(vertices, from + 4); ++to) {
                if (to != from && random.between(0, 9) < (to > from ? 6 : 1)) {
                    text += fmt::format(",{}>{}", name(from), name(to));
                }
            }
        }
        text += fmt::format(" @ {}", name(random.between(0, 1)));
        for (auto more = random.between(0, std::min(size, 2U)); more > 0; --more) {
            text += fmt::format(",{}", name(random.between(0, vertices - 2)));
        }
        return static_cast<const Graph&>(board()).parse(text);
    }

    [[nodiscard]] std::vector<std::string> knownLabels(StateView state) const override {
        constexpr std::size_t mostAtOnce = 20'000;
        std::vector<std::string> labels;
        if (state.size() <= mostAtOnce) {
            const Arena arena(GraphState(state), {});
            for (std::size_t vertex = 0; vertex < arena.graph.size(); ++vertex) {
                labels.push_back(arena.labelOf(vertex));
            }
        }
        return labels;
    }

    [[nodiscard]] Message meaningOfLabels() const override { return phrase("Tokens", "SG value; ∞ has none"); }
};

}  // namespace

SharedRuleset makeTokens() { return std::make_shared<Tokens>(); }

}  // namespace nimscope
