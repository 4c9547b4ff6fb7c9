#pragma once

#include "model/patterns/synthesis/problem.h"

namespace nimscope::patterns {

// The first has all cases, and the others follow by cost.
[[nodiscard]] std::vector<Domain> domainsOf(const Problem& problem);

}  // namespace nimscope::patterns
