#include "model/solve/heaps/codes/code_periods.h"

#include <limits>

#include "model/solve/heaps/codes/period_proof.h"

namespace nimscope {
namespace {

// A few seconds' worth, in some hundreds of megabytes at worst.
constexpr std::size_t mostSteps = 1U << 28U;

// An arithmetic period is a period of the differences.
std::optional<Period> likelyPeriod(std::span<const std::uint16_t> values) {
    const Count differences = values.size() - 1;
    std::optional<Period> period = repeatingTail(
        differences, differences / 2, [values](Count n) { return std::uint64_t{values[n + 1]} - values[n]; });
    if (!period || values[period->start + period->length] < values[period->start]) {
        return std::nullopt;
    }
    period->saltus = values[period->start + period->length] - values[period->start];
    return period;
}

}  // namespace

// From this size on, the largest part of any option lies a whole period past the start. So a period can be
// taken from it, or added to it, to match the options of two heaps that are a period apart.
Count CodePeriods::sizeThatProves(const Period& period) const {
    return (3 * (std::max<Count>(period.start, 1) + period.length)) + code_.lead.size() - 1;
}

std::optional<Period> CodePeriods::prove(std::span<const std::uint16_t> values, const Job& job) {
    const std::optional<Period> period = likelyPeriod(values);
    if (!period || needsOnlyTable(*period)) {
        return period && sizeThatProves(*period) <= values.size() ? period : std::nullopt;
    }
    const std::size_t steps = std::min({4 * values.size() * values.size(), mostSteps, job.budget().bytes() / 2});
    if (*period == tried_ && steps < stepsToRetry_) {
        return std::nullopt;
    }
    const ProofResult result =
        provePeriod(Rounds(code_, *period, [values](Count n) { return values[n]; }), steps, job);
    tried_ = *period;
    stepsToRetry_ = result == ProofResult::Fails ? std::numeric_limits<std::size_t>::max()
                                                 : std::max(std::min(4 * steps, mostSteps), steps + 1);
    return result == ProofResult::Holds ? period : std::nullopt;
}

PeriodReport CodePeriods::reportOn(const Period& period, Count lastInTable) const {
    if (needsOnlyTable(period)) {
        const Count last = sizeThatProves(period) - 1;
        return {PeriodReport::Status::Proved, period, last,
                phrase("Period", "It holds up to n = %1, and a move takes at most %2. By the Guy-Smith theorem for "
                                 "splits into three heaps, it then holds for ever.")
                    .with(last, code_.lead.size() - 1)};
    }
    return {PeriodReport::Status::Proved, period, lastInTable,
            phrase("Period", "Under this period, each heap has a move to every smaller value and none to its own. "
                             "Written in binary, all heaps come down to finitely many cases, and each was checked. "
                             "By induction, it holds for ever.")};
}

}  // namespace nimscope
