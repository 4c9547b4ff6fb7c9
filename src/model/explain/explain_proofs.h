#pragma once

#include "model/explain/explanation.h"

// Why, for a position whose value has not come.
namespace nimscope {

// The analysis must know the mover's result.
[[nodiscard]] std::vector<Step> explainProofs(const Analysis& analysis, Player mover, const Interest& interest,
                                              const Job& job);

// The same as refute(), but it speaks of values only if they come first. It should not be inside a JobScope.
[[nodiscard]] std::optional<Refutation> refutePromptly(const Position& position, Player mover, const SumMove& move,
                                                       const Job& job);

}  // namespace nimscope
