#pragma once

#include <cstdint>
#include <span>

#include "model/support/large_vector.h"

namespace nimscope {

// The SG values of a green stalk with a load on each joint, when it is cut at each height in turn.
//
// An edge with the load a on its top turns the value x of what else stands there into (x xor a) + 1. Working
// down from each cut would take quadratic time. But the low bits of such a function depend only on the low bits
// of x, so a chain of them can be kept as a binary tree of switches, to which one more is added by a single walk.
class StalkValues {
public:
    // No stalk may be worth more than `largest`.
    explicit StalkValues(std::size_t largest);

    // The loads run from the ground up. Item n of the result is the value of the n lowest edges with their loads.
    [[nodiscard]] LargeVector<std::uint32_t> of(std::span<const std::uint32_t> loads);

private:
    void reset(std::span<const std::uint32_t> values, unsigned bits);

    unsigned bits_;
    std::vector<std::uint8_t> switches_;  // at 2^k + y: whether bit k flips, in a value whose lower bits are y
};

}  // namespace nimscope
