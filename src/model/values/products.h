#pragma once

#include "model/values/value.h"

// Ways to multiply games, as CGSuite defines them. docs/operators.md has the definitions.
namespace nimscope {

// Returns the sum of so many copies, or of their negatives if the integer is below 0.
[[nodiscard]] Value copiesOf(const Value& unit, const Number& integer);
// Each integer n in the game becomes n copies of `unit`, and each other move gains `by`.
[[nodiscard]] Value overheated(const Value& game, const Value& unit, const Value& by);
[[nodiscard]] Value nortonProduct(const Value& game, const Value& unit);
// It is exact in 64 bits, so it may be larger than a Value's nimber can be.
[[nodiscard]] std::uint64_t nimProduct(std::uint64_t a, std::uint64_t b);

}  // namespace nimscope
