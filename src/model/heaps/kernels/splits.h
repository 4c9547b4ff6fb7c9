#pragma once

#include <cstddef>

#include "model/heaps/heap_rules.h"

namespace nimscope {

// After `taken` is taken from `heap`, the smaller part of a split is at least 1 and below this.
[[nodiscard]] inline std::size_t smallerPartsEnd(const HeapRules& rules, std::size_t heap, Count taken) {
    return taken < heap ? ((heap - taken - (rules.unequalParts ? 1 : 0)) / 2) + 1 : 1;
}

}  // namespace nimscope
