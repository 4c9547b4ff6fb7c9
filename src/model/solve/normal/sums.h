#pragma once

#include "model/solve/normal/values.h"
#include "model/solve/solver.h"

// Sums under normal play, where each game has a value and the values add up.
namespace nimscope {

// The result's forms are left as the games have them, so that one can be taken out again.
[[nodiscard]] Value valueOf(const Position& position, const Job& job = {});
[[nodiscard]] std::partial_ordering compare(const Position& a, const Position& b, const Job& job = {});
// Returns what a move adds to the value of the position.
[[nodiscard]] Value valueChange(const Position& position, const SumMove& move);
// Returns what a bag, heap or token adds to the value of the position. In a row, what one stone or head adds.
[[nodiscard]] Value cellValue(const Position& position, CellRef cell);

[[nodiscard]] const Solver& normalSolver();

}  // namespace nimscope
