#include "model/values/dyadics.h"

#include <bit>

namespace nimscope {

Dyadic Dyadics::of(const Number& number) {
    const std::span<const Power> digits = number.tripledDigits();
    if (number.denominatorShift() <= fractionBits && (digits.empty() || digits.front().exponent < 64)) {
        Wide tripled = 0;
        for (const Power& digit : digits) {
            tripled += digit.coefficient * (Wide{2} << (digit.exponent + fractionBits));
        }
        if (const Wide small = tripled / 3; small > -bound && small < bound) {
            return Dyadic{static_cast<std::int64_t>(small)};
        }
    }
    const auto [entry, fresh] = words_.try_emplace(number, Dyadic{(2 * std::ssize(large_)) + 1});
    if (fresh) {
        large_.push_back(&entry->first);
        bytes_ += digits.size_bytes() + 96;
    }
    return entry->second;
}

Number Dyadics::numberOf(Dyadic x) const {
    return areSmall(x, x) ? Number(word(x)).scaled(-fractionBits - 1) : *large_[word(x) / 2];
}

bool Dyadics::isLessInFull(Dyadic a, Dyadic b) const {
    if (areSmall(a, a)) {
        return numberOf(a) < *large_[word(b) / 2];
    }
    return areSmall(b, b) ? *large_[word(a) / 2] < numberOf(b) : *large_[word(a) / 2] < *large_[word(b) / 2];
}

Dyadic Dyadics::simplest(std::optional<End> low, std::optional<End> high) {
    // The least and the greatest small numbers in the interval, which stand in for missing ends too.
    const End from = low.value_or(End{Dyadic{-bound}, false});
    const End to = high.value_or(End{Dyadic{bound}, false});
    std::int64_t first = word(from.number) + (from.included ? 0 : 2);
    std::int64_t last = word(to.number) - (to.included ? 0 : 2);
    if (!areSmall(from.number, to.number) || first > last || first > bound - one || last < one - bound) {
        const auto inFull = [this](const std::optional<End>& end) {
            return end ? std::optional(Bound{numberOf(end->number), end->included}) : std::nullopt;
        };
        return of(simplestBetween(inFull(low), inFull(high)));
    }
    if (first <= 0 && last >= 0) {
        return Dyadic{0};
    }
    const std::int64_t sign = last < 0 ? -1 : 1;
    std::tie(first, last) = sign < 0 ? std::pair(-last, -first) : std::pair(first, last);
    const std::int64_t whole = (first + one - 1) / one * one;
    // Otherwise it ends at the highest bit in which the two ends differ.
    const auto lastBit = static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>((first - 1) ^ last)));
    return Dyadic{sign * (whole <= last ? whole : last & -lastBit)};
}

}  // namespace nimscope
