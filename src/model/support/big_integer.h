#pragma once

#include <gmpxx.h>

#include <cstdint>

#include "model/support/wide.h"

// GMP takes and gives integers as `long`, which has only 32 bits on Windows. These are exact on every system.
namespace nimscope {

[[nodiscard]] mpz_class toBig(Wide value);
// Throws std::overflow_error if it does not fit.
[[nodiscard]] std::int64_t toInt64(const mpz_class& value);
// For a shift, or the place of a bit. Throws std::bad_alloc if GMP cannot hold a number that long.
[[nodiscard]] mp_bitcnt_t bitIndex(Wide bits);

}  // namespace nimscope
