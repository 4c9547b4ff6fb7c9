#pragma once

#include <array>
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

// Two numbers of about this many digits, one below the number and one above it, that share its leading digits.
// It is empty if the number is hardly longer than that.
[[nodiscard]] std::optional<std::array<Number, 2>> shortNeighbours(const Number& number, std::size_t digits);

}  // namespace nimscope
