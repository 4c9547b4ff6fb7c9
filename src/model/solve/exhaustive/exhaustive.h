#pragma once

#include "model/solve/exhaustive/rated_moves.h"

namespace nimscope {

// Judges any position under any ending from its moves alone, by visiting all that can follow it. Its verdicts have
// RatedMoves.
[[nodiscard]] const Solver& exhaustiveSolver();
// The same judgement, but it throws Error past `mostNodes` positions.
[[nodiscard]] Verdict judgeExhaustively(const Position& position, std::size_t mostNodes, const Job& job);

}  // namespace nimscope
