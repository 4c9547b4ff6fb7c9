#pragma once

#include <atomic>
#include <mutex>

#include "model/core/sequence.h"
#include "model/solve/heaps/codes/code_periods.h"
#include "model/solve/heaps/sg_table.h"
#include "model/support/limits.h"

namespace nimscope {

// The values of a take-and-break game. Its table grows on demand, until it proves a period.
class TabledSequence final : public Sequence {
public:
    explicit TabledSequence(const HeapRules& rules);
    // For a hexadecimal or repeating code, whose period may be arithmetic.
    explicit TabledSequence(const HeapCode& code);

    [[nodiscard]] Count known() const override;
    [[nodiscard]] std::uint64_t at(Count n) const override;
    void reach(Count n, const Job& job) const override;
    [[nodiscard]] std::optional<PeriodReport> provedPeriod() const override;
    [[nodiscard]] Count quickReach() const override;

private:
    enum class Theorem : std::uint8_t { None, Window, GuySmith, OfCode };

    [[nodiscard]] Count searchOn(const Job& job) const override;
    // Stops early at a proof.
    void grow(Count size, const Job& job) const;
    // Returns the size at which to try again.
    [[nodiscard]] Count tryProof(const Job& job) const;
    void accept(const Period& period) const;
    // How many values must follow the period for it to hold for ever.
    [[nodiscard]] Count sizeThatProves(const Period& period) const;

    Theorem theorem_ = Theorem::None;
    Count mostTaken_ = 0;
    Count largestTable_ = limits::tabledHeaps;
    Count largestSearch_ = limits::tabledHeaps;  // of the table, in the hope of a proof
    mutable std::optional<CodePeriods> codePeriods_;
    mutable std::timed_mutex growing_;
    mutable SgTable table_;
    mutable Period period_;  // these two are written once, before `proved_`
    mutable Count provedEnd_ = 0;
    mutable std::atomic<bool> proved_ = false;
};

}  // namespace nimscope
