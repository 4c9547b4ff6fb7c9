#include "model/core/sequence.h"

#include <algorithm>

#include "model/support/error.h"

namespace nimscope {
namespace {

// A repetition is worth reporting once it fills the last quarter of the values, and has run three times.
std::optional<Period> convincingTail(Count size, const auto& at) {
    const std::optional<Period> period = repeatingTail(size, std::max<Count>(size / 4, 6), at);
    return period && size - period->start >= 3 * period->length ? period : std::nullopt;
}

std::optional<Period> observe(const Sequence& sequence, Count last, const Job& job) {
    const auto value = [&](Count n) {
        job.step(n, last);
        return sequence.at(n);
    };
    if (const std::optional<Period> period = convincingTail(last + 1, value)) {
        return period;
    }
    // An arithmetic period is a period of the differences.
    std::optional<Period> period = convincingTail(last, [&](Count n) { return value(n + 1) - value(n); });
    if (!period || value(period->start + period->length) <= value(period->start)) {
        return std::nullopt;
    }
    period->saltus = value(period->start + period->length) - value(period->start);
    return period;
}

}  // namespace

Count Sequence::searchOn(const Job& job) const {
    reach(usualLast, job);
    return usualLast;
}

PeriodReport Sequence::findPeriod(std::optional<Count> last, const Job& job) const {
    if (last) {
        reach(*last, job);
    } else {
        last = searchOn(job);
    }
    if (const std::optional<PeriodReport> proved = provedPeriod()) {
        return *proved;
    }
    if (*last >= limits::tabledHeaps) {
        throw pastLimit(phrase("Period", "a period can be looked for up to n = %1").with(limits::tabledHeaps - 1));
    }
    const std::optional<Period> period = observe(*this, *last, job);
    PeriodReport report{
        period ? PeriodReport::Status::Observed : PeriodReport::Status::None, period.value_or(Period()), *last, {}};
    const std::scoped_lock lock(mutex_);
    longestSearch_ = *last > longestSearch_.lastExamined ? report : longestSearch_;
    return report;
}

PeriodReport Sequence::periodSoFar() const {
    const std::scoped_lock lock(mutex_);
    return provedPeriod().value_or(longestSearch_);
}

Count FormulaSequence::known() const { return limits::count + 1; }

std::optional<PeriodReport> FormulaSequence::provedPeriod() const {
    if (!period_) {
        return std::nullopt;
    }
    return PeriodReport{PeriodReport::Status::Proved, *period_, period_->start + period_->length,
                        phrase("Period", "It follows from the formula for this game's values.")};
}

Message summaryOf(const PeriodReport& report) {
    if (report.status == PeriodReport::Status::None) {
        return phrase("Period", "No period up to n = %1").with(report.lastExamined);
    }
    const Period& period = report.period;
    const Message found = period.saltus == 0
                              ? phrase("Period", "Period %1 from n = %2").with(period.length, period.start)
                              : phrase("Period", "Period %1 from n = %2, rising by %3 each time")
                                    .with(period.length, period.start, period.saltus);
    return report.status == PeriodReport::Status::Proved
               ? phrase("Period", "%1: proved").with(found)
               : phrase("Period", "%1: observed up to n = %2, not proved").with(found, report.lastExamined);
}

}  // namespace nimscope
