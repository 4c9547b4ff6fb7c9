#pragma once

#include "model/patterns/synthesis/terms.h"

namespace nimscope::patterns {

// The probe's answers.
struct Target {
    Cells answers{};
    bool isCondition = false;
    Subset yes = {};  // where the answer is 1
};

// Works back from the answers to a formula that is too long to be among the terms or conditions: two terms and an
// operation, or a term and a table with fitted entries. Returns the cheapest under `bound` that is right in all of
// `samples`. It looks at the first `reach` terms only.
[[nodiscard]] std::optional<Seed> meetAnswers(const Terms& terms, const Target& target, const Subset& samples,
                                              int bound, std::size_t reach);

}  // namespace nimscope::patterns
