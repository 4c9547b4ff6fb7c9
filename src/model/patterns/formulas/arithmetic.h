#pragma once

#include <optional>

#include "model/patterns/formulas/formula.h"

namespace nimscope::patterns {

// Applies an operation on one or two numbers, exactly. A condition gives 1 or 0. The result is empty where the
// operation means nothing, or would overflow.
[[nodiscard]] std::optional<Wide> calculate(Op op, Wide left, Wide right = 0);
[[nodiscard]] std::optional<Wide> countDigits(Wide number, Wide base, Wide digit);

}  // namespace nimscope::patterns
