#include "model/solve/heaps/tabled_sequence.h"

#include <algorithm>

#include "model/support/error.h"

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

Count TabledSequence::known() const { return proved_ ? limits::count + 1 : table_.values().size(); }

std::uint64_t TabledSequence::at(Count n) const {
    const std::span<const std::uint16_t> values = table_.values();
    return values[n < values.size() ? n : period_.start + ((n - period_.start) % period_.length)];
}

// docs/heap-games.md states both theorems.
Count TabledSequence::sizeThatProves(const Period& period) const {
    return mostTaken_ + (theorem_ == Theorem::Window ? period.start + period.length
                                                     : 2 * (std::max<Count>(period.start, 1) + period.length));
}

Count TabledSequence::tryProof() const {
    const std::span<const std::uint16_t> values = table_.values();
    const Count size = values.size();
    Count next = size + std::max<Count>(size / 4, 256);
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
            period_ = *period;
            proved_ = true;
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
    for (Count next = known() + 64; known() < size;) {
        table_.extend(theorem_ == Theorem::None ? size : std::min(next, size), stage);
        next = theorem_ == Theorem::None ? size : tryProof();
    }
}

void TabledSequence::reach(Count n, const Job& job) const {
    if (n < known()) {
        return;
    }
    if (n < limits::tabledHeaps || theorem_ != Theorem::None) {
        grow(std::min<Count>(n, limits::tabledHeaps - 1) + 1, job);
    }
    if (n >= known()) {
        throw pastLimit(
            phrase("Period", "no period is proved for this game, so its heaps can be at most %1; this one is %2")
                .with(limits::tabledHeaps - 1, n));
    }
}

Count TabledSequence::searchOn(const Job& job) const {
    try {
        grow(theorem_ == Theorem::None ? usualLast + 1 : limits::tabledHeaps, job);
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
