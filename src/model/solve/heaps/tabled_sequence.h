#pragma once

#include <atomic>
#include <mutex>

#include "model/core/sequence.h"
#include "model/solve/heaps/sg_table.h"

namespace nimscope {

// The values of a take-and-break game. Its table grows on demand, until it proves a period.
class TabledSequence final : public Sequence {
public:
    explicit TabledSequence(const HeapRules& rules);

    [[nodiscard]] Count known() const override;
    [[nodiscard]] std::uint64_t at(Count n) const override;
    void reach(Count n, const Job& job) const override;
    [[nodiscard]] std::optional<PeriodReport> provedPeriod() const override;

private:
    enum class Theorem : std::uint8_t { None, Window, GuySmith };

    [[nodiscard]] Count searchOn(const Job& job) const override;
    // Stops early at a proof.
    void grow(Count size, const Job& job) const;
    // Returns the size at which to try again.
    [[nodiscard]] Count tryProof() const;
    // How many values must follow the period for it to hold for ever.
    [[nodiscard]] Count sizeThatProves(const Period& period) const;

    Theorem theorem_ = Theorem::None;
    Count mostTaken_ = 0;
    mutable std::timed_mutex growing_;
    mutable SgTable table_;
    mutable Period period_;  // written once, before `proved_`
    mutable std::atomic<bool> proved_ = false;
};

}  // namespace nimscope
