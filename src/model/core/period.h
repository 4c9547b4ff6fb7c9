#pragma once

#include <cstdint>
#include <optional>

#include "model/core/move.h"
#include "model/support/message.h"

namespace nimscope {

// g(n + length) = g(n) + saltus for every n from `start` on. Both `length` and `start` are the least.
struct Period {
    Count length = 1;
    Count start = 0;
    Count saltus = 0;

    friend bool operator==(const Period&, const Period&) = default;
};

struct PeriodReport {
    enum class Status : std::uint8_t { Proved, Observed, None };

    Status status = Status::None;
    Period period;  // unless the status is None
    Count lastExamined = 0;
    Message proof;  // if it is Proved
};

// One line, which says "proved" or how far the values were examined.
[[nodiscard]] Message summaryOf(const PeriodReport& report);

// The least shift under which the last `window` of `size` values repeat, and how far back that holds.
// A rolling hash finds the shifts worth comparing, in linear time and with no memory.
[[nodiscard]] std::optional<Period> repeatingTail(Count size, Count window, const auto& at) {
    if (window == 0 || window >= size) {
        return std::nullopt;
    }
    constexpr std::uint64_t base = 0x9e3779b97f4a7c15;
    std::uint64_t wanted = 0;
    std::uint64_t leavingWeight = 1;
    for (Count back = 1; back <= window; ++back) {
        wanted = (wanted * base) + at(size - back);
        leavingWeight *= base;
    }
    std::uint64_t hash = wanted;
    for (Count shift = 1; shift + window <= size; ++shift) {
        hash = (hash * base) + (at(size - window - shift) - (at(size - shift) * leavingWeight));
        if (hash == wanted) {
            Count start = size - shift;
            while (start > 0 && at(start - 1) == at(start - 1 + shift)) {
                --start;
            }
            if (size - shift - start >= window) {
                return Period{shift, start, 0};
            }
        }
    }
    return std::nullopt;
}

}  // namespace nimscope
