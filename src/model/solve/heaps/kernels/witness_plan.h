#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "model/solve/heaps/heap_rules.h"
#include "model/solve/heaps/kernels/pacer.h"
#include "model/solve/heaps/kernels/planes.h"

namespace nimscope {

// For each plane of rare slots, moves that are likely to reach it, best first.
using WitnessPlan = std::vector<std::vector<kernels::Run>>;

// The latest heaps, on which a plan is tried out.
inline constexpr std::size_t trainingHeaps = 8192;

// A plan for the heaps after `values`. The choice affects only speed: every move in it is legal, and gives a rare
// value if its lagged part is common.
[[nodiscard]] WitnessPlan planWitnesses(const HeapRules& rules, Planes& planes,
                                        std::span<const std::uint16_t> values, Pacer& pacer);

// For each heap of a wide block that begins with `values`, the number of rare values below its own.
[[nodiscard]] std::array<std::uint16_t, kernels::wideBlock> rareSlotsNeeded(SparseSpace space,
                                                                            std::span<const std::uint16_t> values);

}  // namespace nimscope
