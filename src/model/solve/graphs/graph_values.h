#pragma once

#include "model/boards/graph/graph.h"
#include "model/solve/search/searched_ruleset.h"

// The searches for the games on graphs. Their work answers to the thread's JobScope.
namespace nimscope::graphs {

using Evaluation = SearchedRuleset::Evaluation;

// A ruleset is not told who plays a move, so a move that colours a vertex has the colour after the vertex.
[[nodiscard]] constexpr Move colouring(std::size_t vertex, Player player) { return {0, {vertex, indexOf(player)}}; }
[[nodiscard]] constexpr Player painterOf(const Move& move) {
    return move.places[1] == 0 ? Player::Left : Player::Right;
}

// Who may no longer pick the neighbours of a vertex that has been picked: Node Kayles, Col and Snort.
enum class Barred : std::uint8_t { Both, Mover, Opponent };

[[nodiscard]] constexpr bool bars(Barred barred, Player mover, Player player) {
    return barred == Barred::Both || (barred == Barred::Mover) == (mover == player);
}

// Returns whether the player may pick a vertex. One that has an owner is reserved for them.
[[nodiscard]] inline bool isOpen(GraphState graph, std::size_t vertex, Player player) {
    return !graph.isGone(vertex) && graph.ownerOf(vertex) != opponent(player);
}

[[nodiscard]] Evaluation evaluatePicking(GraphState graph, Barred barred);
[[nodiscard]] Evaluation evaluateArcKayles(GraphState graph);
[[nodiscard]] Evaluation evaluateGeography(GraphState graph);
// Takes any colours. GreenDrawing is far quicker where it applies.
[[nodiscard]] Evaluation evaluateDrawing(GraphState graph);

}  // namespace nimscope::graphs
