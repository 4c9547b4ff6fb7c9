#pragma once

#include "model/values/value.h"

// How large a value is, and may be.
namespace nimscope {

// Counts are below 2^61, so this bound holds any xor of them and every nimber reads back.
inline constexpr std::uint64_t largestNimber = (std::uint64_t{1} << 61U) - 1;

// Each returns its argument, or throws Error if that could not be written in the notation.
[[nodiscard]] Number withinLimit(Number number);
[[nodiscard]] Nimber withinLimit(Nimber nimber);

// The greatest integer that is not above it.
[[nodiscard]] Number floorOf(const Number& number);
// The height of the canonical form's game tree.
[[nodiscard]] Number birthdayOf(const Value& value);

}  // namespace nimscope
