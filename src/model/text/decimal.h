#pragma once

#include <cstdint>
#include <string>

#include "model/values/number.h"

// Rounded decimals, to stand beside exact values. They keep their digits far outside a double's range.
namespace nimscope {

// Whole numbers are exact. Others have 17 significant digits.
[[nodiscard]] std::string toRoundedDecimal(const Number& number);
// (tripled / 3) * 2^exponent, to 17 significant digits.
[[nodiscard]] std::string thirdsToRoundedDecimal(const mpz_class& tripled, std::int64_t exponent);

}  // namespace nimscope
