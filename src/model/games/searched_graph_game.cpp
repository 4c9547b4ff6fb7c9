#include "model/games/searched_graph_game.h"

#include <algorithm>

namespace nimscope {
namespace {

Description onGraph(Description description, const Graph::Setup& setup, std::string_view example) {
    const auto kind = std::make_shared<Graph>(setup);
    description.example = kind->parse(example);
    description.board = kind;
    description.genre = Genre::Graph;
    return description;
}

Description partizan(Description description) {
    description.impartial = false;
    return description;
}

}  // namespace

SearchedGraphGame::SearchedGraphGame(Description description, const Graph::Setup& setup, std::string_view example)
    : SearchedRuleset(onGraph(std::move(description), setup, example)) {}

bool SearchedGraphGame::isQuick(StateView state) const {
    const GraphState graph(state);
    return kind().setup().grounded ? graph.edges() <= 8 : graph.vertices() <= (description().impartial ? 12 : 7);
}

GraphBuilder SearchedGraphGame::randomGraph(Random& random, unsigned vertices) const {
    GraphBuilder graph(kind().setup());
    const auto below = [&](unsigned end) { return static_cast<GraphBuilder::Handle>(random.between(0, end - 1)); };
    for (unsigned vertex = 0; vertex < vertices; ++vertex) {
        graph.vertex(std::string(1, static_cast<char>('a' + vertex)));
        if (vertex > 0) {
            graph.join(vertex - 1 - below(std::min(vertex, 3U)), vertex);
        }
    }
    for (unsigned tries = kind().setup().directed ? vertices : vertices / 3; tries > 0; --tries) {
        const GraphBuilder::Handle from = below(vertices);
        if (const GraphBuilder::Handle to = below(vertices); to != from) {
            graph.join(from, to);
        }
    }
    return graph;
}

ColouringGame::ColouringGame(Description description, graphs::Barred barred, std::string_view example)
    : SearchedGraphGame(partizan(std::move(description)), {.vertexColours = true}, example), barred_(barred) {}

void ColouringGame::forEachMove(StateView state, Player player, const MoveVisitor& visit) const {
    const GraphState graph(state);
    for (std::size_t vertex = 0; vertex < graph.vertices(); ++vertex) {
        if (graphs::isOpen(graph, vertex, player)) {
            visit(graphs::colouring(vertex, player));
        }
    }
}

void ColouringGame::play(State& state, const Move& move) const {
    const GraphState graph(state);
    const std::size_t picked = vertexOf(move);
    const Player mover = graphs::painterOf(move);
    const Player keeper = graphs::bars(barred_, mover, mover) ? opponent(mover) : mover;
    std::vector removed{picked};
    const Adjacency neighbours(graph, Adjacency::Way::Both);
    for (const Adjacency::Step step : neighbours[picked]) {
        if (graphs::isOpen(graph, step.vertex, keeper)) {
            setOwner(state, step.vertex, keeper);
        } else {
            removed.push_back(step.vertex);
        }
    }
    removeVertices(state, removed);
}

Message ColouringGame::describe(StateView state, const Move& move, std::size_t /*number*/) const {
    return (graphs::painterOf(move) == Player::Left ? phrase("Graph games", "Colour %1 blue")
                                                    : phrase("Graph games", "Colour %1 red"))
        .with(userText(GraphState(state).nameOf(vertexOf(move))));
}

std::string ColouringGame::spell(StateView state, const Move& move) const {
    return "colour " + GraphState(state).nameOf(vertexOf(move));
}

State ColouringGame::randomState(Random& random, unsigned size) const {
    const unsigned vertices = 2 + (2 * size);
    GraphBuilder graph = randomGraph(random, vertices);
    if (random.between(0, 1) == 0) {
        const Player owner = bothPlayers[random.between(0, 1)];
        graph.setOwner(static_cast<GraphBuilder::Handle>(random.between(0, vertices - 1)), owner);
    }
    return graph.build();
}

Message ColouringGame::whyIllegal(const Attempt& tried) const {
    const GraphState graph(tried.state);
    if (graphs::isOpen(graph, vertexOf(tried.move), tried.player)) {
        return Ruleset::whyIllegal(tried);
    }
    return phrase("Graph games", "%1 may not colour %2, because it is reserved for the other player.")
        .with(tried.name, userText(graph.nameOf(vertexOf(tried.move))));
}

SearchedRuleset::Evaluation ColouringGame::evaluate(StateView state, const Job& /*job*/) const {
    return graphs::evaluatePicking(GraphState(state), barred_);
}

}  // namespace nimscope
