#include "model/solve/heaps/tabled_sequence.h"

#include <algorithm>

#include "model/solve/heaps/codes/code_mex.h"
#include "model/support/error.h"
#include "model/values/sizes.h"

namespace nimscope {

TabledSequence::TabledSequence(const HeapRules& rules) : table_(rules) {
    for (const std::vector<Count>* amounts : {&rules.leavingNone, &rules.leavingOne, &rules.leavingTwo}) {
        mostTaken_ = std::max(mostTaken_, amounts->empty() ? 0 : amounts->back());
    }
    if (!rules.unequalParts && !rules.takesSquares) {
        const bool subtraction = rules.leavingTwo.empty() && rules.leavingNone == rules.leavingOne;
        theorem_ = subtraction && mostTaken_ > 0 ? Theorem::Window : Theorem::GuySmith;
    }
}

TabledSequence::TabledSequence(const HeapCode& code)
    : theorem_(Theorem::OfCode),
      largestTable_(codeTableSize),
      largestSearch_(codeSearchSize),
      codePeriods_(code),
      table_(code) {}

Count TabledSequence::known() const { return proved_ ? provedEnd_ : table_.values().size(); }

Count TabledSequence::quickReach() const { return codePeriods_ ? 511 : Sequence::quickReach(); }

std::uint64_t TabledSequence::at(Count n) const {
    const std::span<const std::uint16_t> values = table_.values();
    if (n < values.size()) {
        return values[n];
    }
    const Count rounds = (n - period_.start) / period_.length;
    return values[n - (rounds * period_.length)] + (rounds * period_.saltus);
}

void TabledSequence::accept(const Period& period) const {
    period_ = period;
    Wide end = limits::count + 1;
    // Values that rise faster than the heaps pass the largest nimber first.
    for (Count n = period.start; n < period.start + period.length && period.saltus > 0; ++n) {
        end = std::min(end, n + (((Wide{largestNimber - table_.values()[n]} / period.saltus) + 1) * period.length));
    }
    provedEnd_ = static_cast<Count>(end);
    proved_ = true;
}

// docs/heap-games.md states both theorems.
Count TabledSequence::sizeThatProves(const Period& period) const {
    return mostTaken_ + (theorem_ == Theorem::Window ? period.start + period.length
                                                     : 2 * (std::max<Count>(period.start, 1) + period.length));
}

Count TabledSequence::tryProof(const Job& job) const {
    const std::span<const std::uint16_t> values = table_.values();
    const Count size = values.size();
    Count next = size + std::max<Count>(size / 4, 256);
    if (codePeriods_) {
        if (const std::optional<Period> period = codePeriods_->prove(values, job)) {
            accept(*period);
        }
        return next;
    }
    // A repetition that is too short to prove anything yet still tells when it would be long enough.
    const std::vector<Count> windows =
        theorem_ == Theorem::Window ? std::vector{mostTaken_} : std::vector{size / 4, (size + mostTaken_) / 2};
    for (const Count window : windows) {
        const std::optional<Period> period =
            repeatingTail(size, window, [values](Count n) -> std::uint64_t { return values[n]; });
        if (!period) {
            break;
        }
        if (sizeThatProves(*period) <= size) {
            accept(*period);
            break;
        }
        next = std::min(next, std::max(sizeThatProves(*period), size + (size / 64)));
    }
    return next;
}

void TabledSequence::grow(Count size, const Job& job) const {
    const Job timed = job.withDeadline([this] {
        return phrase("Period", "the SG values have reached heap %1, and no period is proved").with(known() - 1);
    });
    // Another thread may be at work, and may pass this size on its way.
    std::unique_lock lock(growing_, std::defer_lock);
    while (known() < size && !lock.try_lock_for(std::chrono::milliseconds(2))) {
        timed.report(known(), size);
    }
    const Job stage({}, [&](std::size_t done, std::size_t /*total*/) { timed.report(done, size); }, job.budget());
    const Job proving(
        {}, [&](std::size_t /*done*/, std::size_t /*total*/) { timed.report(known(), size); }, job.budget());
    for (Count next = known() + 64; known() < size;) {
        table_.extend(theorem_ == Theorem::None ? size : std::min(next, size), stage);
        next = theorem_ == Theorem::None ? size : tryProof(proving);
    }
}

void TabledSequence::reach(Count n, const Job& job) const {
    if (n < known()) {
        return;
    }
    if (n < largestTable_ || theorem_ != Theorem::None) {
        grow(n < largestTable_ ? n + 1 : largestSearch_, job);
    }
    if (n >= known() && proved_) {
        throw pastLimit(phrase("Period",
                               "in this game a heap of %1 is worth more than the largest nimber, so heaps "
                               "must be smaller; this one is %2")
                            .with(known(), n));
    }
    if (n >= known()) {
        throw pastLimit(
            phrase("Period", "no period is proved for this game, so its heaps can be at most %1; this one is %2")
                .with(largestTable_ - 1, n));
    }
}

Count TabledSequence::searchOn(const Job& job) const {
    try {
        grow(theorem_ == Theorem::None ? usualLast + 1 : largestSearch_, job);
    } catch (const Error& error) {
        if (error.kind() != Error::Kind::Budget) {  // else the report says how far the search came
            throw;
        }
    }
    return table_.values().size() - 1;
}

std::optional<PeriodReport> TabledSequence::provedPeriod() const {
    if (!proved_) {
        return std::nullopt;
    }
    if (codePeriods_) {
        return codePeriods_->reportOn(period_, table_.values().size() - 1);
    }
    const Count last = sizeThatProves(period_) - 1;
    const Message proof =
        theorem_ == Theorem::Window
            ? phrase("Period", "A move takes at most %1, so each value depends only on that many before it. The "
                               "window from n = %2 comes again at n = %3, and so does all that follows.")
                  .with(mostTaken_, period_.start, period_.start + period_.length)
            : phrase("Period", "It holds up to n = %1, and a move takes at most %2. By the Guy-Smith theorem, it "
                               "then holds for ever.")
                  .with(last, mostTaken_);
    return PeriodReport{PeriodReport::Status::Proved, period_, last, proof};
}

}  // namespace nimscope
