#pragma once

#include "model/patterns/formulas/formula.h"

// The shortest formula is often a coincidence, such as y mod 2 < (x mod 4) mod 3, where a few plain cases say the
// same. So an operation costs more when it mixes numbers of different sorts.
namespace nimscope::patterns {

enum class Shape : std::uint8_t {
    Constant,
    Size,     // of a heap, a list or the like
    Residue,  // modulo a constant
    Tally,    // of a number's bits, digits or factors
    Bits,
};

inline constexpr int largestSurcharge = 5;

[[nodiscard]] Shape shapeOf(Op op, Shape left, Shape right);
[[nodiscard]] Shape shapeOf(const Formula& formula);
[[nodiscard]] int surchargeOf(Op op, Shape only);
[[nodiscard]] int surchargeOf(Op op, Shape left, Shape right);

}  // namespace nimscope::patterns
