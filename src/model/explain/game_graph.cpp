#include "model/explain/game_graph.h"

#include <algorithm>
#include <ranges>

#include "model/core/edits.h"
#include "model/games/impartial.h"

namespace nimscope {
namespace {

// With each game's heaps from the largest down, and its empty ones left out.
Position tidied(const Position& position) {
    std::vector<Component> games = position.components();
    for (Component& game : games) {
        if (game.board().width() == 1 && !game.board().isRow() && !innermost(game.ruleset)->description().script) {
            State heaps = *game.state;
            std::ranges::sort(heaps, std::greater());
            heaps.erase(std::find(heaps.begin() + 1, heaps.end(), 0), heaps.end());
            game = {game.ruleset, std::move(heaps), game.negated};
        }
    }
    return Position(std::move(games), position.convention());
}

// Returns false once the graph is too large.
bool expand(GameGraph& graph, std::size_t index, Player player, bool tidy, const Job& job) {
    const Position position = graph.nodes[index].position;
    const SumMoveSet moves = legalMoves(position, player);
    if (moves.count() >= GameGraph::mostNodes) {
        return false;
    }
    for (const SumMove& move : moves.page(0, GameGraph::mostNodes)) {
        const Position after = tidy ? tidied(afterMove(position, move)) : afterMove(position, move);
        const auto to = static_cast<std::size_t>(std::ranges::find(graph.nodes, after, &GameGraph::Node::position) -
                                                 graph.nodes.begin());
        if (to == GameGraph::mostNodes) {
            return false;
        }
        if (to == graph.nodes.size()) {
            graph.nodes.push_back({after, judge(after, job), 0, {}});
        }
        std::vector<GameGraph::Edge>& edges = graph.nodes[index].edges;
        if (!tidy || std::ranges::none_of(edges, [&](const GameGraph::Edge& edge) {
                return edge.to == to && edge.player == player;
            })) {
            edges.push_back({to, move, player});
        }
    }
    return true;
}

// Lists a node after all the new ones that can follow it.
void listBackwards(const GameGraph& graph, std::size_t node, std::vector<bool>& met,
                   std::vector<std::size_t>& list) {
    met[node] = true;
    for (const GameGraph::Edge& edge : graph.nodes[node].edges) {
        if (!met[edge.to]) {
            listBackwards(graph, edge.to, met, list);
        }
    }
    list.push_back(node);
}

// In that list's reverse order, only an edge that closes a cycle leads to a node that is done.
void findDepths(GameGraph& graph) {
    std::vector<bool> open(graph.nodes.size());
    std::vector<std::size_t> list;
    listBackwards(graph, 0, open, list);
    for (const std::size_t node : std::views::reverse(list)) {
        open[node] = false;
        for (const GameGraph::Edge& edge : graph.nodes[node].edges) {
            std::size_t& depth = graph.nodes[edge.to].depth;
            depth = open[edge.to] ? std::max(depth, graph.nodes[node].depth + 1) : depth;
        }
    }
}

}  // namespace

std::optional<GameGraph> gameGraph(const Position& position, const Job& job, bool tidy) {
    if (position.cellCount() > 24 || position.weight() > 200) {
        return std::nullopt;
    }

    const JobScope scope(job);
    GameGraph graph;
    graph.nodes.push_back({tidy ? tidied(position) : position, judge(position, job), 0, {}});
    for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
        if (!expand(graph, index, Player::Left, tidy, job) || !expand(graph, index, Player::Right, tidy, job)) {
            return std::nullopt;
        }
    }
    findDepths(graph);
    return graph;
}

std::optional<GameGraph> gameGraph(const Position& position) {
    try {
        return position.isLight() ? gameGraph(position, Job::brief()) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;  // play would pass the limit on a count
    } catch (const Cancelled&) {
        return std::nullopt;
    }
}

}  // namespace nimscope
