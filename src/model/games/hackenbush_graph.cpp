#include "model/games/hackenbush_graph.h"

#include <fmt/format.h>

#include "model/games/searched_graph_game.h"
#include "model/solve/normal/values.h"

namespace nimscope {
namespace {

bool isGreen(StateView state) {
    const GraphState graph(state);
    for (std::size_t number = 0; number < graph.edges(); ++number) {
        if (const GraphEdge edge = graph.edge(number); !edge.gone && edge.colour != EdgeColour::Green) {
            return false;
        }
    }
    return true;
}

// It takes less memory than a list of moves, and has no limit of its own.
template <typename Edges>
MoveSet cutsOf(Edges edges, const Job& job) {
    const auto shared = std::make_shared<const Edges>(std::move(edges));
    return {1, [shared](std::size_t) { return MoveCount(shared->size()); },
            [shared](std::size_t, MoveCount index) { return atEdge((*shared)[static_cast<std::size_t>(index)]); },
            job};
}

LargeVector<std::uint32_t> edgesFor(GraphState graph, Player player) {
    const std::vector<bool> standing = joinedToGround(graph);
    LargeVector<std::uint32_t> edges;
    edges.reserve(graph.edges());
    for (std::uint32_t number = 0; number < graph.edges(); ++number) {
        if (const GraphEdge edge = graph.edge(number);
            !edge.gone && standing[edge.from] && mayCut(player, edge.colour)) {
            edges.push_back(number);
        }
    }
    return edges;
}

class HackenbushGraph final : public SearchedGraphGame {
public:
    HackenbushGraph()
        : SearchedGraphGame(
              {.name = "hackenbush",
               .impartial = false,
               .title = phrase("Hackenbush", "Hackenbush with cycles"),
               .rules = {phrase(
                             "Hackenbush",
                             "On your turn, cut one edge. Whatever is no longer joined to the ground falls away."),
                         phrase("Hackenbush",
                                "Alice (Left) cuts blue edges, written L. Bob (Right) cuts red ones, written R "
                                "and drawn hollow. Either may cut a green one, written G and drawn with a bead."),
                         phrase("Hackenbush", "Vertex 0 is the ground. Edges may form cycles, two edges may join "
                                              "the same vertices, and a loop joins a vertex to itself.")},
               .example = {},
               .gist = phrase("Hackenbush", "Alice cuts a blue or green edge and Bob a red or green one, and "
                                            "whatever loses the ground falls away.")},
              {.pick = Graph::Pick::Edge, .loops = true, .grounded = true},
              "0-1:G, 0-2:G, 1-2:G, 1-3:G, 2-3:G, 3-4:G, 4-4:G") {}

    void forEachMove(StateView state, Player player, const MoveVisitor& visit) const override {
        for (const std::size_t edge : edgesFor(GraphState(state), player)) {
            visit(atEdge(edge));
        }
    }

    [[nodiscard]] MoveSet legalMoves(const SharedState& state, Player player, const Job& job) const override {
        return cutsOf(edgesFor(GraphState(*state), player), job);
    }

    void play(State& state, const Move& move) const override {
        removeEdge(state, edgePickedBy(move));
        const std::vector<bool> standing = joinedToGround(GraphState(state));
        std::vector<std::size_t> fallen;
        for (std::size_t vertex = 0; vertex < standing.size(); ++vertex) {
            if (!standing[vertex]) {
                fallen.push_back(vertex);
            }
        }
        removeVertices(state, fallen);
    }

    // The number tells double edges apart.
    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        const GraphState graph(state);
        const std::size_t edge = edgePickedBy(move);
        const std::array wordings{phrase("Hackenbush", "Cut blue edge %1 (%2)"),
                                  phrase("Hackenbush", "Cut red edge %1 (%2)"),
                                  phrase("Hackenbush", "Cut green edge %1 (%2)")};
        return Message(wordings[static_cast<std::size_t>(graph.edge(edge).colour)])
            .with(edge + 1, userText(kind().nameOfEdge(graph, edge)));
    }

    [[nodiscard]] std::string spell(StateView /*state*/, const Move& move) const override {
        return fmt::format("cut {}", edgePickedBy(move) + 1);
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        GraphBuilder graph(kind().setup());
        const bool green = random.between(0, 1) == 0;
        const Count highest = size + 1;
        for (Count edge = 1; edge <= (2 * size) + 2; ++edge) {
            const Count from = random.between(edge <= highest ? edge / 2 : 0, std::min(edge - 1, highest));
            const Count to = edge <= highest ? edge : random.between(0, highest);
            graph.join(graph.vertex(from), graph.vertex(to),
                       green ? EdgeColour::Green : static_cast<EdgeColour>(random.between(0, 6) / 3));
        }
        return graph.build();
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        if (mayCut(tried.player, GraphState(tried.state).edge(edgePickedBy(tried.move)).colour)) {
            return phrase("Hackenbush", "That edge is not joined to the ground, so it is out of play.");
        }
        return (tried.player == Player::Left ? phrase("Hackenbush", "%1 may cut only blue or green edges here.")
                                             : phrase("Hackenbush", "%1 may cut only red or green edges here."))
            .with(tried.name);
    }

    [[nodiscard]] bool isImpartialAt(StateView state) const override { return isGreen(state); }

    [[nodiscard]] bool isQuick(StateView state) const override {
        return SearchedGraphGame::isQuick(state) || (state.size() <= 2000 && isGreen(state));
    }

    [[nodiscard]] std::optional<Value> knownValue(StateView state, std::size_t cell) const override {
        if (!isGreen(state)) {
            return SearchedRuleset::knownValue(state, cell);
        }
        const auto known = isQuick(state) ? green(state, {}) : greens_.find(keyOf(state));
        return known ? std::optional(Value{{}, {known->value()}}) : std::nullopt;
    }

    [[nodiscard]] Value value(StateView state, const Job& job) const override {
        return isGreen(state) ? Value{{}, {green(state, job)->value()}} : SearchedRuleset::value(state, job);
    }

    [[nodiscard]] Value valueChange(StateView state, const Move& move) const override {
        if (!isGreen(state)) {
            return SearchedRuleset::valueChange(state, move);
        }
        const std::shared_ptr<const GreenDrawing> drawing = green(state, {});
        const std::optional<std::uint32_t> after = drawing->valueAfterCutting(edgePickedBy(move));
        if (!after) {
            throw badInput(phrase("Document", "this move is not legal"));
        }
        return {{}, {drawing->value() ^ *after}};
    }

    [[nodiscard]] MoveSet winningMoves(const SharedState& state, Player player, const Value& sum,
                                       const Job& job) const override {
        if (!isGreen(*state)) {
            return SearchedRuleset::winningMoves(state, player, sum, job);
        }
        const std::shared_ptr<const GreenDrawing> drawing = green(*state, job);
        return normal::winningMovesByNimbers(
            player, sum, [&] { return legalMoves(state, player, job); },
            [&](Nimber change) { return cutsOf(drawing->cutsLeaving(drawing->value() ^ change.size), job); }, job);
    }

    [[nodiscard]] std::shared_ptr<const GreenDrawing> green(StateView state, const Job& job) const {
        const Key key = keyOf(state);
        if (std::shared_ptr<const GreenDrawing> known = greens_.find(key)) {
            return known;
        }
        return greens_.keep(key, GreenDrawing(GraphState(state), job), key.size());
    }

protected:
    [[nodiscard]] Evaluation evaluate(StateView state, const Job& /*job*/) const override {
        return graphs::evaluateDrawing(GraphState(state));
    }

private:
    using Key = LargeVector<Count>;

    static Key keyOf(StateView state) {
        const StateView edges = GraphState(state).edgeCodes();
        return {edges.begin(), edges.end()};
    }

    RecentResults<Key, GreenDrawing> greens_;
};

}  // namespace

SharedRuleset makeHackenbushGraph() { return hackenbushGraph(); }

SharedRuleset hackenbushGraph() {
    static const SharedRuleset ruleset = std::make_shared<HackenbushGraph>();
    return ruleset;
}

SharedRuleset onGraphs(const SharedRuleset& ruleset) {
    const bool isTree = ruleset->description().name == "hackenbush" && ruleset->description().genre != Genre::Own;
    return isTree ? hackenbushGraph() : ruleset;
}

std::shared_ptr<const GreenDrawing> greenDrawingOf(const Component& component, const Job& job) {
    const auto* rules = dynamic_cast<const HackenbushGraph*>(component.ruleset.get());
    return rules != nullptr && isGreen(*component.state) ? rules->green(*component.state, job) : nullptr;
}

}  // namespace nimscope
