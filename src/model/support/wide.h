#pragma once

#include <string>

namespace nimscope {

// Sums and move counts pass 2^64. Within the limits in limits.h they stay far below 2^127.
__extension__ using Wide = __int128;

[[nodiscard]] std::string toDecimal(Wide value);
// Exact, for a value from 0 to 2^126.
[[nodiscard]] Wide floorSqrt(Wide value);

}  // namespace nimscope
