#include "model/solve/graphs/stalk_values.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace nimscope {

StalkValues::StalkValues(std::size_t largest)
    : bits_(static_cast<unsigned>(std::bit_width(largest))), switches_(std::size_t{1} << bits_) {}

// The switches, and then xor with `mask`, map the stalk's value to what stands on its top. The walk finds the
// value that maps to 0. Taking 1 from every result flips just the switches on that same walk.
std::vector<std::uint32_t> StalkValues::of(std::span<const std::uint32_t> loads) {
    std::vector<std::uint32_t> values(loads.size() + 1);
    // No stalk is worth more than its edges and loads together, so a short one needs few bits.
    const unsigned bits = std::min(
        bits_, static_cast<unsigned>(std::bit_width(std::accumulate(loads.begin(), loads.end(), values.size()))));
    std::uint32_t mask = 0;
    for (std::size_t height = 0; height < values.size(); ++height) {
        std::uint32_t value = 0;
        for (unsigned bit = 0; bit < bits; ++bit) {
            std::uint8_t& flips = switches_[(1U << bit) | value];
            value |= (std::uint32_t{flips} << bit) ^ (mask & (1U << bit));
            flips ^= 1U;
        }
        values[height] = value;
        mask ^= height < loads.size() ? loads[height] : 0;
    }
    for (const std::uint32_t value : values) {
        for (unsigned bit = 0; bit < bits; ++bit) {
            switches_[(1U << bit) | (value & ((1U << bit) - 1))] = 0;
        }
    }
    return values;
}

}  // namespace nimscope
