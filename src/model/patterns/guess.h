#pragma once

#include "model/patterns/column.h"

namespace nimscope {

struct Guess {
    Count lastFitted = 0;
    Count lastChecked = 0;
    std::vector<Pattern> patterns;

    // Whether a pattern is proved, or how far it has been checked. With none, that nothing fits.
    [[nodiscard]] Message standingOf(const Pattern* pattern) const;
};

// Looks for rules that rows 0 to `last` of the ruleset's table obey. Without `last`, it takes as many as are
// usually enough.
[[nodiscard]] Guess guess(const Ruleset& ruleset, std::optional<Count> last, const Job& job);

}  // namespace nimscope
