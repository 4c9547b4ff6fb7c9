#pragma once

#include "model/solve/solver.h"

// Sums under normal play in which play may repeat. Each game that must end is replaced by its value first.
namespace nimscope {

// Returns the value in the notation: a stopper, or "onside & offside". It is empty if the position is too large, or
// no stopper is found for one of its sides.
[[nodiscard]] std::optional<std::string> loopyValueOf(const Position& position, const Job& job);
// One position is at least another if both its sides are. Either may be free of cycles. Throws Error if the sides
// cannot be found.
[[nodiscard]] std::partial_ordering compareLoopy(const Position& a, const Position& b, const Job& job);
// Small positions get the verdict of exhaustiveSolver(), with its RatedMoves and movesToEnd, and the value added.
[[nodiscard]] const Solver& loopyValueSolver();
// The same, but it never searches the whole position, so it can be tested on small ones.
[[nodiscard]] const Solver& loopyShortcutSolver();

// Sets the verdict's loopyValue and summary. Where there is no value, the summary says why.
void addLoopyValue(Verdict& verdict, const Position& position, const Job& job);

}  // namespace nimscope
