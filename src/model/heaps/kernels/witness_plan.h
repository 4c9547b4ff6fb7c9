#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/heaps/heap_rules.h"
#include "model/heaps/kernels/planes.h"

namespace nimscope {

// For each plane of rare slots, the moves most likely to reach it from the heaps after `values`, best first.
// The choice affects only speed: every move in it is legal, and gives a rare value if its lagged part is common.
[[nodiscard]] std::vector<std::vector<kernels::Run>> planWitnesses(const HeapRules& rules, const Planes& planes,
                                                                   std::span<const std::uint16_t> values);

}  // namespace nimscope
