#pragma once

#include <atomic>

#include "model/core/move.h"
#include "model/core/sequence.h"

// Fibonacci Nim, in which a move takes at most twice as many as the last. Whinihan showed in 1963 that the player
// to move wins just when they may take the smallest part of the heap's Zeckendorf form.
namespace nimscope::fibonacci {

// Returns 1, 2, 3, 5, 8, ..., as far as the limit on a count.
[[nodiscard]] const State& numbers();
// Returns the Fibonacci numbers that add up to n, no two of them neighbours, from the largest down.
[[nodiscard]] State zeckendorf(Count n);
[[nodiscard]] bool moverWins(Count heap, Count most);

// The SG values, for which no formula is known. As a Sequence it has those of fresh heaps.
class Table final : public Sequence {
public:
    static constexpr Count largest = 10'000;

    [[nodiscard]] Count known() const override { return known_; }
    [[nodiscard]] std::uint64_t at(Count n) const override { return n > 0 ? at(n, n - 1) : 0; }
    // Requires heap < known().
    [[nodiscard]] std::uint64_t at(Count heap, Count most) const;
    void reach(Count n, const Job& job) const override;
    [[nodiscard]] std::optional<PeriodReport> provedPeriod() const override { return std::nullopt; }
    [[nodiscard]] Count quickReach() const override { return 1023; }

protected:
    [[nodiscard]] Count searchOn(const Job& job) const override;

private:
    void addRow() const;

    mutable std::mutex growing_;
    mutable std::atomic<Count> known_ = 0;
    // A heap's value never falls as more may be taken. Its row has the least limit for the values 1, 2, 3, ...
    // A row below known_ never changes or moves, so it is read without the lock.
    mutable std::vector<std::vector<std::uint32_t>> rises_;
    // For each heap: its value when the last row moved to it, and the limit at which that rises next.
    struct Reached {
        std::uint32_t value = 0;
        std::uint32_t rise = 0;
    };
    mutable std::vector<Reached> reached_;
};

}  // namespace nimscope::fibonacci
