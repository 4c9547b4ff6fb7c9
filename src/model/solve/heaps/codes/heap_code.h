#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "model/core/move.h"

namespace nimscope {

// A take-and-break game as a code such as 0.3F or 0.30[3]. Digit k is about taking k, and its bit 2^h allows
// that to leave h heaps, for h up to 3.
struct HeapCode {
    std::vector<std::uint8_t> lead;   // from the digit before the point on
    std::vector<std::uint8_t> cycle;  // the digits that then repeat for ever, if any

    [[nodiscard]] unsigned digitAt(Count taken) const {
        if (taken < lead.size()) {
            return lead[taken];
        }
        return cycle.empty() ? 0 : cycle[(taken - lead.size()) % cycle.size()];
    }

    [[nodiscard]] bool allows(Count taken, unsigned heaps) const { return ((digitAt(taken) >> heaps) & 1U) != 0; }

    [[nodiscard]] bool cycleLeaves(unsigned heaps) const { return anyLeaves(cycle, heaps); }
    [[nodiscard]] bool everLeaves(unsigned heaps) const { return anyLeaves(lead, heaps) || cycleLeaves(heaps); }
    [[nodiscard]] bool isFiniteOctal() const { return cycle.empty() && !everLeaves(3); }

    // Every move from `heap` takes less than this.
    [[nodiscard]] Count takesEnd(Count heap) const {
        return cycle.empty() ? std::min<Count>(heap + 1, lead.size()) : heap + 1;
    }

private:
    static bool anyLeaves(const std::vector<std::uint8_t>& digits, unsigned heaps) {
        return std::ranges::any_of(digits, [heaps](unsigned digit) { return ((digit >> heaps) & 1U) != 0; });
    }
};

}  // namespace nimscope
