#pragma once

#include <cstdint>

#include "model/core/ruleset.h"
#include "model/values/value_text.h"

// The closed forms of the coin game, shared by its ruleset, its charts and its judge format.
namespace nimscope::coins {

[[nodiscard]] bool isCoinGame(const Ruleset& ruleset);

inline constexpr Count gold = 0;
inline constexpr Count silver = 1;

// A bag's value depends on this alone. Counts are at most 2 * 10^18, so it fits.
[[nodiscard]] constexpr std::int64_t dOf(Count goldCoins, Count silverCoins) {
    return static_cast<std::int64_t>(goldCoins) - (2 * static_cast<std::int64_t>(silverCoins));
}

// The value of a bag with d <= 0. One with d > 0 is worth c_d.
[[nodiscard]] constexpr std::int64_t wholeValue(std::int64_t d) { return d % 2 == 0 ? d / 2 : (3 - d) / 2; }

inline void addBag(NumberSum& sum, std::int64_t d) {
    if (d > 0) {
        sum.addConvergent(d);
    } else {
        sum.addInteger(wholeValue(d));
    }
}

[[nodiscard]] inline Number valueOf(std::int64_t d) {
    return d > 0 ? Number::convergent(d) : Number(wholeValue(d));
}

// The value as a label: a fraction while that is short, and c(d) beyond.
[[nodiscard]] inline Message labelOf(std::int64_t d, bool negated = false) {
    if (d > 13) {
        return math((negated ? "-c(" : "c(") + std::to_string(d) + ')');
    }
    return brief(negated ? -valueOf(d) : valueOf(d));
}

}  // namespace nimscope::coins
