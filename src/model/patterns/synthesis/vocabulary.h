#pragma once

#include "model/patterns/synthesis/problem.h"

namespace nimscope::patterns {

// What the search builds its formulas from.
struct Vocabulary {
    explicit Vocabulary(const Problem& problem);

    std::vector<Seed> numbers;
    std::vector<Seed> conditions;
    std::vector<Seed> lists;  // cheapest first; each gives a number for each of its folds
};

[[nodiscard]] std::vector<Op> foldsFor(const Formula& list);
// The lists whose items may be games by themselves, such as the heaps, or the runs of a letter.
[[nodiscard]] std::vector<Seed> partsOf(const Problem& problem);

}  // namespace nimscope::patterns
