#pragma once

#include <span>

#include "model/core/period.h"
#include "model/solve/heaps/codes/heap_code.h"
#include "model/support/job.h"

namespace nimscope {

// Looks for a period of a hexadecimal or repeating code as its table grows, and tries to prove it.
// docs/heap-games.md states the proofs.
class CodePeriods {
public:
    explicit CodePeriods(HeapCode code) : code_(std::move(code)) {}

    // A period that holds for ever. The effort is in proportion to that of making the table.
    [[nodiscard]] std::optional<Period> prove(std::span<const std::uint16_t> values, const Job& job);
    // For a period that prove() gave from the values up to `lastInTable`.
    [[nodiscard]] PeriodReport reportOn(const Period& period, Count lastInTable) const;

private:
    [[nodiscard]] bool needsOnlyTable(const Period& period) const {
        return period.saltus == 0 && code_.cycle.empty();
    }
    [[nodiscard]] Count sizeThatProves(const Period& period) const;

    HeapCode code_;
    // The last period that was not proved, and the steps that are worth a new try.
    Period tried_;
    std::size_t stepsToRetry_ = 0;
};

}  // namespace nimscope
