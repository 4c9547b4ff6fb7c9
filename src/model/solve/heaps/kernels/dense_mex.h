#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/solve/heaps/heap_rules.h"
#include "model/solve/heaps/kernels/pacer.h"

namespace nimscope {

// The value of one heap of a game with splits, with no use of rare values. It marks the options of the first
// splits, and searches the other splits, a vector at a time, for each value that is still unmarked.
class DenseMex {
public:
    explicit DenseMex(const HeapRules& rules) : rules_(rules) {}

    // The value of the heap after `values`, which must continue those of the last call.
    [[nodiscard]] std::uint16_t next(std::span<const std::uint16_t> values, Pacer& pacer);

    // For that heap or a later one: the least value that no move gives whose parts are all among `values`.
    [[nodiscard]] std::size_t draft(std::span<const std::uint16_t> values, std::size_t heap, Pacer& pacer);
    // Whether the heap after `values` has a move to `value` that a draft from `known` values could not see.
    // If not, and `value` is that draft, then it is the heap's value.
    [[nodiscard]] bool newerMoveGives(std::span<const std::uint16_t> values, std::size_t known,
                                      std::size_t value) const;

private:
    void clearMarks(std::span<const std::uint16_t> values);
    void markTakes(std::span<const std::uint16_t> values, std::size_t heap, Pacer& pacer);
    void markFirstSplits(std::span<const std::uint16_t> values, std::size_t heap, Pacer& pacer);
    [[nodiscard]] bool laterSplitGives(std::span<const std::uint16_t> values, std::size_t heap, std::size_t value,
                                       Pacer& pacer) const;

    const HeapRules& rules_;
    std::vector<std::uint8_t> marks_;  // one for each xor of two values
    std::size_t valueBits_ = 0;        // of the first `inspected_` values
    std::size_t inspected_ = 0;
    std::size_t depth_ = 64;  // splits are marked if their smaller part is below this
};

}  // namespace nimscope
