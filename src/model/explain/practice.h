#pragma once

#include "model/explain/exercise.h"

namespace nimscope {

// Exercises on a sum of the rulesets, which ask in turn who wins and for a winning move. `difficulty` runs from 1
// to 3. A seed gives the same ones on every machine.
[[nodiscard]] std::vector<Exercise> makeExercises(const std::vector<SharedRuleset>& rulesets, unsigned difficulty,
                                                  std::uint64_t seed, std::size_t count,
                                                  Convention convention = Convention::Normal);

}  // namespace nimscope
