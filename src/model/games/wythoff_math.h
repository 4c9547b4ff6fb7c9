#pragma once

#include <optional>

#include "model/core/move.h"

// Wythoff's game: its cold pairs by a closed form, and its other SG values from tables.
namespace nimscope::wythoff {

// floor(k * golden ratio). The cold pairs are (lower(k), lower(k) + k), either way round.
[[nodiscard]] Count lower(Count k);
// The one heap that makes a cold pair with this one.
[[nodiscard]] Count partner(Count heap);

// The largest heaps whose values are tabled: both up to `square`, or one up to `narrow` and one up to `wide`.
inline constexpr Count square = 2047;
inline constexpr Count narrow = 63;
inline constexpr Count wide = 65535;

// Whether grundy() knows this pair, and all its options.
[[nodiscard]] bool isTabled(Count first, Count second);
// Whether grundy() would answer without first filling a large table.
[[nodiscard]] bool isReady(Count first, Count second);
// Empty for a pair that is neither tabled nor cold.
[[nodiscard]] std::optional<std::uint64_t> grundy(Count first, Count second);

}  // namespace nimscope::wythoff
