#pragma once

#include "model/patterns/formulas/formula.h"
#include "model/patterns/survey.h"

// A formula's exact result in one case. It is empty where an operation means nothing, or would overflow.
namespace nimscope::patterns {

// A condition gives 1 or 0.
[[nodiscard]] std::optional<Wide> evaluate(const Formula& formula, const Case& asked);
[[nodiscard]] std::optional<Items> evaluateList(const Formula& list, const Case& asked);
[[nodiscard]] Wide fold(Op op, ItemsView items);

}  // namespace nimscope::patterns
