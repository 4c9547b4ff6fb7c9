#pragma once

#include <mutex>
#include <optional>

#include "model/core/period.h"
#include "model/support/job.h"

namespace nimscope {

// The SG values g(0), g(1), ... of an impartial game with one count. Any thread may use it.
class Sequence : public Interface {
public:
    // g(n) is known for every n below this. It only grows, and asking never waits.
    [[nodiscard]] virtual Count known() const = 0;
    // Requires n < known().
    [[nodiscard]] virtual std::uint64_t at(Count n) const = 0;
    // Makes g(n) known. Throws Error if that would pass a limit or the job's budget.
    virtual void reach(Count n, const Job& job) const = 0;
    // Empty until a period has been proved.
    [[nodiscard]] virtual std::optional<PeriodReport> provedPeriod() const = 0;

    // How far it can surely be computed within a few milliseconds.
    [[nodiscard]] virtual Count quickReach() const { return 8191; }

    // Examines g(0) to g(last), or fewer if they prove a period. Without `last`, it goes on for as
    // long as a proof is possible and the budget lasts.
    [[nodiscard]] PeriodReport findPeriod(std::optional<Count> last, const Job& job) const;
    // The proved period, or else the report of the longest search so far.
    [[nodiscard]] PeriodReport periodSoFar() const;

protected:
    // How far a search without an end goes where no theorem could prove what it finds.
    static constexpr Count usualLast = (1U << 20U) - 1;

    // Computes what a search without an end should examine, and returns the last n of that.
    [[nodiscard]] virtual Count searchOn(const Job& job) const;

private:
    mutable std::mutex mutex_;
    mutable PeriodReport longestSearch_;
};

// A sequence with a closed form.
class FormulaSequence final : public Sequence {
public:
    using Formula = std::uint64_t (*)(Count n);

    explicit FormulaSequence(Formula formula, std::optional<Period> period = {})
        : formula_(formula), period_(period) {}

    [[nodiscard]] Count known() const override;
    [[nodiscard]] std::uint64_t at(Count n) const override { return formula_(n); }
    void reach(Count /*n*/, const Job& /*job*/) const override {}
    [[nodiscard]] std::optional<PeriodReport> provedPeriod() const override;

private:
    Formula formula_;
    std::optional<Period> period_;
};

}  // namespace nimscope
