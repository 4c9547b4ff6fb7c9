#pragma once

#include "model/patterns/synthesis/problem.h"

namespace nimscope::patterns {

// The answer is the xor or the sum, over the items of a list, of what each item gives alone.
struct Parts {
    Formula list;
    Op fold;
    Problem alone;  // with the item as its one count
};

[[nodiscard]] std::optional<Parts> findParts(const Problem& problem);

}  // namespace nimscope::patterns
