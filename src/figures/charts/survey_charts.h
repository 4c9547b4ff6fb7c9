#pragma once

#include "figures/charts/chart.h"
#include "model/patterns/survey.h"

// The `outcomes` figure of a scripted game is one of these, by what is typed for a position.
namespace nimscope {

// One count: the value or the score against it.
[[nodiscard]] std::unique_ptr<Chart> makeOutcomeLine(Scene scene, Subject subject, const Items& onBoard);
// Two counts, or a count and a parameter: a heat map.
[[nodiscard]] std::unique_ptr<Chart> makeOutcomeMap(Scene scene, Subject subject, const Items& onBoard);
// A list, a word or a grid: the smallest positions that are lost.
[[nodiscard]] std::unique_ptr<Chart> makeLosingChart(Scene scene, Subject subject, const Items& onBoard);

// Whether a position ends the same way for whichever player starts.
[[nodiscard]] bool isSymmetric(const Subject& subject);

}  // namespace nimscope
