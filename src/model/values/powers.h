#pragma once

#include <optional>

#include "model/values/value.h"

// The powers of a game, as CGSuite defines them. For a base {H|0}, such as ↓, each is the negative of that power
// of {0|-H}. Each throws Error if the exponent takes more than limits::depth steps to reach from 0.
namespace nimscope {

// The ordinal sum base:y, where 1:y is the exponent, which must not be negative. For the exponent 0 it is 0.
[[nodiscard]] Value powerSum(const Value& base, const Number& exponent);
// {0 | H - powerSum(base, exponent - 1)}. It is empty unless the base is {0|H} and the exponent at least 1.
[[nodiscard]] std::optional<Value> power(const Value& base, const Number& exponent);

}  // namespace nimscope
