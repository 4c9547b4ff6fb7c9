#include "model/solve/graphs/stalk_values.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>
#include <utility>

namespace nimscope {

StalkValues::StalkValues(std::size_t largest)
    : bits_(static_cast<unsigned>(std::bit_width(largest))), switches_(std::size_t{1} << bits_) {}

// The switches, and then xor with a mask, map the stalk's value to what stands on its top. The walk finds the
// value that maps to 0. Taking 1 from every result flips just the switches on that same walk.
LargeVector<std::uint32_t> StalkValues::of(std::span<const std::uint32_t> loads) {
    LargeVector<std::uint32_t> values(loads.size() + 1);
    // No stalk is worth more than its edges and loads together, so a short one needs few bits.
    const unsigned bits = std::min(
        bits_, static_cast<unsigned>(std::bit_width(std::accumulate(loads.begin(), loads.end(), values.size()))));
    // Each starts as its mask, and gets its bits from the lowest up.
    std::inclusive_scan(loads.begin(), loads.end(), values.begin() + 1, std::bit_xor());
    // The steps of one walk wait for each other, so many walks go down the tree together, a level at a time.
    constexpr std::size_t together = 2048;
    for (std::size_t first = 0; first < values.size(); first += together) {
        const std::span<std::uint32_t> walks =
            std::span(values).subspan(first, std::min(together, values.size() - first));
        for (unsigned bit = 0; bit < bits; ++bit) {
            std::uint8_t* level = &switches_[1U << bit];
            for (std::uint32_t& value : walks) {
                std::uint8_t& flips = level[value & ((1U << bit) - 1)];
                value ^= std::uint32_t{std::exchange(flips, static_cast<std::uint8_t>(flips ^ 1U))} << bit;
            }
        }
    }
    reset(values, bits);
    return values;
}

// Heavy loads make a large tree, of which a short stalk touches little.
void StalkValues::reset(std::span<const std::uint32_t> values, unsigned bits) {
    if (const std::size_t tree = std::size_t{1} << bits; tree <= 64 * values.size()) {
        std::fill_n(switches_.begin(), tree, 0);
        return;
    }
    for (const std::uint32_t value : values) {
        for (unsigned bit = 0; bit < bits; ++bit) {
            switches_[(1U << bit) | (value & ((1U << bit) - 1))] = 0;
        }
    }
}

}  // namespace nimscope
