#include "model/values/simplest.h"

#include <algorithm>

#include "model/support/error.h"

namespace nimscope {
namespace {

// A multiple of 2^-shift that lies within two such steps of the number, found without writing it out.
Number nearbyMultiple(const Number& number, std::int64_t shift) {
    std::vector<Power> digits;
    std::int64_t residue = 0;  // of the kept digits, in steps, mod 3
    for (const Power& digit : number.tripledDigits()) {
        if (digit.exponent >= -shift) {
            digits.push_back(digit);
            residue += (digit.exponent + shift) % 2 == 0 ? digit.coefficient : -digit.coefficient;
        }
    }
    // The digits spell three times a number, so they must be made to divide by 3.
    const Number kept = Number::fromTripledDigits(std::move(digits));
    return residue % 3 == 0 ? kept : kept + Number::fromTripledDigits({{-shift, (residue + 1) % 3 == 0 ? 1 : -1}});
}

}  // namespace

Number simplestBetween(const std::optional<Bound>& low, const std::optional<Bound>& high) {
    const auto aboveLow = [&](const Number& x) {
        return !low || (low->included ? x >= low->number : x > low->number);
    };
    const auto belowHigh = [&](const Number& x) {
        return !high || (high->included ? x <= high->number : x < high->number);
    };
    if (aboveLow({}) && belowHigh({})) {
        return {};
    }
    if (!low || aboveLow({})) {
        const auto mirrored = [](const std::optional<Bound>& end) {
            return end ? std::optional(Bound{-end->number, end->included}) : std::nullopt;
        };
        return -simplestBetween(mirrored(high), mirrored(low));
    }
    if (high && high->number == low->number) {
        return low->number;
    }
    // With this step, the interval holds at least one multiple, and at most eight unless the step is 1.
    const std::int64_t shift =
        high ? std::max<std::int64_t>(4 - (high->number - low->number).tripledDigits().front().exponent, 0) : 0;
    const Number step = Number::fraction(1, shift);
    std::optional<Number> best;
    Number candidate = nearbyMultiple(low->number, shift) - step - step;
    for (; belowHigh(candidate) && !(best && best->denominatorShift() == 0); candidate = candidate + step) {
        if (aboveLow(candidate) && (!best || candidate.denominatorShift() < best->denominatorShift())) {
            best = candidate;
        }
    }
    if (best.value().denominatorShift() > static_cast<std::int64_t>(limits::count)) {
        throw pastLimit(phrase("Forms", "a denominator can be at most 2^%1").with(limits::count));
    }
    return *best;
}

std::optional<std::array<Number, 2>> shortNeighbours(const Number& number, std::size_t digits) {
    if (number.tripledDigits().size() <= 4 * digits) {
        return std::nullopt;
    }
    const std::int64_t shift = -number.tripledDigits()[digits].exponent;
    const Number middle = nearbyMultiple(number, shift);
    const Number gap = Number::fraction(4, shift);
    return std::array{middle - gap, middle + gap};
}

}  // namespace nimscope
