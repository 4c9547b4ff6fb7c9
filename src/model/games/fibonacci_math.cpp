#include "model/games/fibonacci_math.h"

#include <algorithm>

#include "model/support/error.h"

namespace nimscope::fibonacci {

const State& numbers() {
    static const State all = [] {
        State found{1, 2};
        while (found.back() + found[found.size() - 2] <= limits::count) {
            found.push_back(found.back() + found[found.size() - 2]);
        }
        return found;
    }();
    return all;
}

State zeckendorf(Count n) {
    State parts;
    for (; n > 0; n -= parts.back()) {
        parts.push_back(*std::prev(std::ranges::upper_bound(numbers(), n)));
    }
    return parts;
}

bool moverWins(Count heap, Count most) { return heap > 0 && zeckendorf(heap).back() <= most; }

std::uint64_t Table::at(Count heap, Count most) const {
    return static_cast<std::uint64_t>(std::ranges::upper_bound(rises_[heap], most) - rises_[heap].begin());
}

void Table::reach(Count n, const Job& job) const {
    if (n > largest) {
        throw pastLimit(
            phrase("Fibonacci", "the SG values of Fibonacci Nim are found for heaps up to %1").with(largest));
    }
    while (known_ <= n) {
        if (known_ % 256 == 255) {
            job.report(known_, n);
        }
        if (const std::scoped_lock lock(growing_); known_ <= n) {
            addRow();
        }
    }
}

Count Table::searchOn(const Job& job) const {
    reach(largest, job);
    return largest;
}

void Table::addRow() const {
    const auto heap = static_cast<std::uint32_t>(known_);
    if (heap == 0) {
        rises_.resize(largest + 1);
        reached_.resize(largest + 1);
    }
    std::vector<std::uint32_t> rises;
    std::vector<std::uint8_t> seen(heap + 1);
    for (std::uint32_t taken = 1; taken <= heap; ++taken) {
        Reached& option = reached_[heap - taken];
        if (option.rise <= 2 * taken) {
            const std::vector<std::uint32_t>& row = rises_[heap - taken];
            option.value = static_cast<std::uint32_t>(at(heap - taken, 2 * Count{taken}));
            option.rise = option.value < row.size() ? row[option.value] : UINT32_MAX;
        }
        seen[option.value] = 1;
        while (seen[rises.size()] == 1) {
            rises.push_back(taken);
        }
    }
    rises_[heap] = std::move(rises);
    ++known_;
}

}  // namespace nimscope::fibonacci
