#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/solve/heaps/heap_rules.h"
#include "model/solve/heaps/kernels/sparse_space.h"

namespace nimscope {

// Counts the values, and keeps the sparse space that makes the fewest heaps rare. Heap 0 is never a part of a
// split, so it is left out.
class Census {
public:
    // The rules must have splits.
    explicit Census(const HeapRules& rules);

    // `values` must continue those of the last call.
    void update(std::span<const std::uint16_t> values);

    [[nodiscard]] SparseSpace space() const { return space_; }
    [[nodiscard]] unsigned largest() const { return largest_; }
    [[nodiscard]] std::size_t rareCount() const { return rareCount_; }
    [[nodiscard]] std::size_t lastRare() const { return lastRare_; }

private:
    void chooseSpace(std::span<const std::uint16_t> values);

    unsigned reversible_ = 0;           // the one SparseSpace::reversed that the rules allow besides 0, if any
    std::vector<std::int32_t> counts_;  // at 2 * value + heap % 2
    std::size_t counted_ = 1;
    unsigned largest_ = 0;
    SparseSpace space_;
    std::size_t rareCount_ = 0;
    std::size_t lastRare_ = 0;
    std::size_t nextChoice_ = 0;  // the count of rare heaps at which to choose again
};

}  // namespace nimscope
