#include "model/solve/heaps/codes/rounds.h"

#include <bit>
#include <numeric>

namespace nimscope {

Rounds::Rounds(HeapCode code, const Period& period, const std::function<std::uint64_t(Count)>& first)
    : code_(std::move(code)),
      start_(std::max<Count>(period.start, 1)),
      length_(std::lcm(period.length, std::max<Count>(code_.cycle.size(), 1))),
      saltus_(length_ / period.length * period.saltus),
      takesEnd_(code_.lead.size() + (code_.cycle.empty() ? 0 : length_)) {
    for (Count base = 0; base < start_ + length_; ++base) {
        values_.push_back(static_cast<std::uint32_t>(
            base < period.start + period.length ? first(base) : values_[base - period.length] + period.saltus));
    }
}

Wide Rounds::basesFrom(Count leastHeap) const {
    const Wide bases = values_.size();
    const Wide largest = leastHeap < code_.lead.size() + (3 * start_) || !code_.cycle.empty() ? bases / length_ : 1;
    Wide count = 0;
    for (Count taken = 0; taken < takesEnd_; ++taken) {
        count += 1 + (code_.allows(taken, 2) ? bases : 0) + (code_.allows(taken, 3) ? bases * bases : 0);
    }
    return count * largest;
}

void Rounds::forEachBases(Count leastHeap, const std::function<void(const Bases&, const Carries&)>& visit) const {
    const auto end = static_cast<std::uint32_t>(values_.size());
    for (std::uint32_t taken = 0; taken < takesEnd_; ++taken) {
        addLargest({taken, 0, 0, 0}, leastHeap, visit);
        for (std::uint32_t middle = 1; middle < end && code_.digitAt(taken) >= 4; ++middle) {
            if (code_.allows(taken, 2)) {
                addLargest({taken, middle, 0, 0}, leastHeap, visit);
            }
            // A part with no rounds is smaller than any that may have some.
            const std::uint32_t leastEnd = middle < start_ ? middle + 1 : end;
            for (std::uint32_t least = 1; least < leastEnd && code_.allows(taken, 3); ++least) {
                addLargest({taken, middle, least, 0}, leastHeap, visit);
            }
        }
    }
}

void Rounds::addLargest(Bases bases, Count leastHeap,
                        const std::function<void(const Bases&, const Carries&)>& visit) const {
    const Count others = Count{bases[Taken]} + bases[Middle] + bases[Least];
    const bool takesRounds = bases[Taken] >= code_.lead.size();
    const Count heapBase = start_ + ((leastHeap - start_) % length_);
    // If the largest part has no rounds, then no part has, and only the amount can make up the heap.
    const Count least = bases[Middle] >= start_ ? start_
                        : takesRounds
                            ? bases[Middle]
                            : std::clamp<Count>(leastHeap - std::min(leastHeap, others), bases[Middle], start_);
    const Count first = least + ((heapBase + length_ - ((others + least) % length_)) % length_);
    for (Count largest = first; largest < values_.size(); largest += length_) {
        if (bases[Middle] == 0 && !code_.allows(bases[Taken], largest == 0 ? 0 : 1)) {
            continue;
        }
        bases[Largest] = static_cast<std::uint32_t>(largest);
        Carries carries;
        carries.values[Taken] = takesRounds ? 1 : 0;
        for (const Number part : {Middle, Least, Largest}) {
            carries.values[part] = (2 * values_[bases[part]]) + (bases[part] >= start_ ? 1 : 0);
        }
        carries.rounds = static_cast<std::int32_t>(
            (static_cast<std::int64_t>(others + largest) - static_cast<std::int64_t>(heapBase)) /
            static_cast<std::int64_t>(length_));
        visit(bases, carries);
    }
}

std::optional<Rounds::Carries> Rounds::step(Carries carries, unsigned bits, unsigned heapBit,
                                            unsigned valueBit) const {
    carries.rounds += std::popcount(bits) - static_cast<int>(heapBit);
    if (carries.rounds % 2 != 0 || (bits & 1U) > carries.values[Taken]) {
        return std::nullopt;
    }
    carries.rounds /= 2;
    for (const unsigned part : {Middle, Least, Largest}) {
        const unsigned hasRounds = carries.values[part] % 2;
        const unsigned bit = (bits >> part) & 1U;
        if (bit > hasRounds) {
            return std::nullopt;
        }
        const auto value = static_cast<std::uint32_t>((carries.values[part] / 2) + (bit * saltus_));
        valueBit ^= value % 2;
        carries.values[part] = (value / 2 * 2) + hasRounds;
    }
    return valueBit == 0 ? std::optional(carries) : std::nullopt;
}

}  // namespace nimscope
