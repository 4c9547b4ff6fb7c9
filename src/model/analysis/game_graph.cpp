#include "model/analysis/game_graph.h"

#include <algorithm>

#include "model/game/edits.h"
#include "model/support/job_scope.h"

namespace nimscope {
namespace {

// Returns false once the graph is too large.
bool expand(GameGraph& graph, std::size_t index, Player player) {
    const Position position = graph.nodes[index].position;
    const SumMoveSet moves = legalMoves(position, player);
    if (moves.count() >= GameGraph::mostNodes) {
        return false;
    }
    for (const SumMove& move : moves.page(0, GameGraph::mostNodes)) {
        const Position after = afterMove(position, move);
        const auto to = static_cast<std::size_t>(std::ranges::find(graph.nodes, after, &GameGraph::Node::position) -
                                                 graph.nodes.begin());
        if (to == GameGraph::mostNodes) {
            return false;
        }
        if (to == graph.nodes.size()) {
            graph.nodes.push_back({after, valueOf(after).settled(), 0, {}});
        }
        graph.nodes[index].edges.push_back({to, move, player});
    }
    return true;
}

}  // namespace

std::optional<GameGraph> gameGraph(const Position& position) {
    if (position.cellCount() > 24 || position.weight() > 200 || !position.isLight()) {
        return std::nullopt;
    }
    const Job job = Job::brief();
    const JobScope scope(job);
    GameGraph graph;
    try {
        graph.nodes.push_back({position, valueOf(position).settled(), 0, {}});
        for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
            if (!expand(graph, index, Player::Left) || !expand(graph, index, Player::Right)) {
                return std::nullopt;
            }
        }
    } catch (const Error&) {
        return std::nullopt;  // play would pass the limit on a count
    } catch (const Cancelled&) {
        return std::nullopt;
    }
    for (bool changed = true; std::exchange(changed, false);) {
        for (const GameGraph::Node& node : graph.nodes) {
            for (const GameGraph::Edge& edge : node.edges) {
                changed = changed || graph.nodes[edge.to].depth <= node.depth;
                graph.nodes[edge.to].depth = std::max(graph.nodes[edge.to].depth, node.depth + 1);
            }
        }
    }
    return graph;
}

}  // namespace nimscope
