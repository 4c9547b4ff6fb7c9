#pragma once

#include "model/patterns/synthesis/problem.h"

namespace nimscope::patterns {

struct Wish {
    int bound = 64;  // a solution must cost less
    // Which of the three ever wider searches to make. The last takes about a second.
    std::size_t firstEffort = 0;
    std::size_t lastEffort = 2;
    bool allowsDoubtfulDomains = true;
    std::optional<Formula> knownDomain = {};  // which is allowed in any case
    // Formulas that are known to matter, to build on.
    std::vector<Seed> hints = {};
    // Who loses, which may be known for larger cases than the values are. A formula for the value must agree.
    const Problem* losers = nullptr;
};

// Looks for the cheapest formula that is right in every sample of some domain, and is unlikely to be so by chance.
// It fits on the smaller samples, and confirms on the others.
[[nodiscard]] std::optional<Solution> synthesise(const Problem& problem, const Wish& wish, const Job& job);

}  // namespace nimscope::patterns
