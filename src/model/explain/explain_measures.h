#pragma once

#include "model/explain/explanation.h"

// The two measures by which a person can judge a sum without adding it up: atomic weight and temperature.
namespace nimscope {

// Weighs the parts of an all-small sum, or takes the temperatures of a hot one. Any other position gets no step.
[[nodiscard]] std::vector<Step> explainByMeasures(const Analysis& analysis, const Job& job);
// Says how a winning move stands to the hottest part. It is empty unless the sum has a hot part beside another.
[[nodiscard]] std::vector<Message> remarksOnHottest(const Analysis& analysis, Player mover, const SumMove& move,
                                                    const Job& job);

}  // namespace nimscope
