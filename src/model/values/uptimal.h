#pragma once

#include <optional>

#include "model/values/value.h"

namespace nimscope {

// number + nimber + digits[0]·↑ + digits[1]·↑² + ...
struct Uptimal {
    Number number;
    Nimber nimber;
    std::vector<Number> digits;  // integers, of which the last is not 0

    friend bool operator==(const Uptimal&, const Uptimal&) = default;
};

// Empty if the value is no such sum.
[[nodiscard]] std::optional<Uptimal> uptimalOf(const Value& value);

}  // namespace nimscope
