#pragma once

#include "model/solve/solver.h"

// Sums under normal play in which play repeats only through Retreats. Their games have values that add up.
namespace nimscope {

[[nodiscard]] bool isRetreatSum(const Position& position);
// Its best moves are the winning ones that do not retreat, so the winner comes to an end.
[[nodiscard]] const Solver& retreatSolver();

}  // namespace nimscope
