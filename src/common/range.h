#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

#include "model/support/error.h"

namespace nimscope {

// Whole numbers, with both ends included.
struct Range {
    std::int64_t from = 0;
    std::int64_t to = 0;

    [[nodiscard]] std::int64_t size() const { return to - from + 1; }
    [[nodiscard]] bool contains(std::int64_t n) const { return n >= from && n <= to; }
    [[nodiscard]] double offsetOf(std::int64_t n) const { return static_cast<double>(n - from); }

    // The whole number in the range that is nearest to an offset from its start.
    [[nodiscard]] std::int64_t nearest(double offset) const {
        return std::min<std::int64_t>(from + std::llround(std::clamp(offset, 0.0, offsetOf(to))), to);
    }

    // Moved, and shortened if it must be, to lie within `bounds`.
    [[nodiscard]] Range fittedTo(Range bounds) const {
        const std::int64_t length = std::min(size(), bounds.size());
        const std::int64_t first = std::clamp(from, bounds.from, bounds.to - length + 1);
        return {first, first + length - 1};
    }

    friend bool operator==(const Range&, const Range&) = default;
};

// Throws Error unless the range runs forwards and lies within the bounds.
inline void checkRange(Range range, Range bounds) {
    if (range.from > range.to || !bounds.contains(range.from) || !bounds.contains(range.to)) {
        throw badInput(phrase("Figure", "the range %1 to %2 must run forwards, and lie within %3 to %4")
                           .with(range.from, range.to, bounds.from, bounds.to));
    }
}

// How the charts of a game's SG values by n show them.
struct SequenceOptions {
    static constexpr Range widthRange{1, 1'000'000};
    static constexpr Range baseRange{2, 10};

    std::optional<std::int64_t> width;  // of a row of `wrap`; by default, it follows the period
    bool zerosOnly = false;
    int base = 10;  // in which n is written

    friend bool operator==(const SequenceOptions&, const SequenceOptions&) = default;
};

}  // namespace nimscope
