#pragma once

#include <optional>

#include "model/values/number.h"

namespace nimscope {

// One end of an interval.
struct Bound {
    Number number;
    bool included = false;
};

// The simplest number in an interval that is not empty. A missing end is infinitely far.
// Throws Error if its denominator would pass the limit.
[[nodiscard]] Number simplestBetween(const std::optional<Bound>& low, const std::optional<Bound>& high);

}  // namespace nimscope
