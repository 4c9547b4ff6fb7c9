#pragma once

#include <cstddef>

namespace nimscope::patterns {

// How much one round of the search may try. It counts work and never time, so that results repeat.
struct Effort {
    std::size_t terms;       // different formulas for a number
    std::size_t lists;       // lists to fold
    std::size_t conditions;  // different conditions
    std::size_t width;       // beginnings of a rule that are carried on with at each depth
    int rounds;              // each with the counterexamples to the last
    int shortEnough;         // no more effort is spent once a rule costs this little
};

}  // namespace nimscope::patterns
