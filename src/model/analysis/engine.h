#pragma once

#include "model/analysis/analysis.h"

namespace nimscope {

// A winning move if there is one. If not, the move that leaves the smallest share of winning replies,
// out of a sample if there are many. Empty if the player cannot move.
[[nodiscard]] std::optional<SumMove> chooseMove(const Analysis& analysis, Player player, const Job& job = {});

}  // namespace nimscope
