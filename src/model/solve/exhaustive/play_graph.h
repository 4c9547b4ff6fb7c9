#pragma once

#include "model/core/position.h"
#include "model/solve/exhaustive/digraph.h"

namespace nimscope {

// Everything that can follow a position, found from its moves alone. A node is a position with a player to move.
struct PlayGraph {
    Digraph graph;
    std::vector<Player> movers;  // by node; all are Left if the position is impartial
    // Only in a game with a score, by arrow: what the move adds to Left's lead.
    std::vector<Wide> gains;
    // By who starts: the position's node, and the move of each of its arrows.
    std::array<Digraph::Node, 2> roots{};
    std::array<std::vector<SumMove>, 2> rootMoves;
};

// Throws Error past `mostNodes`, or past the budget of the thread's JobScope.
[[nodiscard]] PlayGraph playGraphOf(const Position& position, std::size_t mostNodes);

}  // namespace nimscope
