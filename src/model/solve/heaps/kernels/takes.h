#pragma once

#include "model/solve/heaps/heap_rules.h"
#include "model/solve/heaps/kernels/pacer.h"
#include "model/solve/heaps/kernels/value_store.h"

namespace nimscope {

// Extends the store to `size`, for a game without splits: a subtraction set, or the squares.
void extendByTakes(const HeapRules& rules, ValueStore& store, std::size_t size, Pacer& pacer);

}  // namespace nimscope
