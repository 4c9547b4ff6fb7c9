#pragma once

#include <vector>

#include "model/core/step.h"
#include "model/solve/analysis.h"

namespace nimscope {

// What to take as the example, where the reasoning needs one.
struct Interest {
    std::optional<CellRef> cell;
    std::optional<SumMove> move;  // any legal move of the mover
};

// Why the position has its outcome. There are at most 16 steps, however large it is. Those
// about moves come last.
[[nodiscard]] std::vector<Step> explain(const Analysis& analysis, Player mover, const Interest& interest,
                                        const Job& job = {});

// Why a move loses, or only draws where another wins. It tells nothing of the mover's other moves.
struct Refutation {
    std::optional<SumMove> reply;  // there is none if the move ends the game
    Message leaves;                // a sentence on what the move leaves
    Message answer;                // and one on the reply
    bool draws = false;            // it throws away the win, but does not lose
};
// Returns nothing if the move wins, or draws where nothing wins. It must be legal.
[[nodiscard]] std::optional<Refutation> refute(const Position& position, Player mover, const SumMove& move,
                                               const Job& job = {});

// The engine: returns a winning move if there is one, the quickest where play could go round, or else a drawing
// one. If not, it returns the move that leaves the smallest share of winning replies, out of a sample if there are
// many; or, where that would take long, the one that looks best. It returns nothing if the player cannot move.
[[nodiscard]] std::optional<SumMove> chooseMove(const Analysis& analysis, Player player, const Job& job = {});

}  // namespace nimscope
