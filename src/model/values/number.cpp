#include "model/values/number.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <ranges>

#include "model/support/big_integer.h"

namespace nimscope {
namespace {

constexpr auto lowerExponent = [](const Power& a, const Power& b) { return a.exponent < b.exponent; };

// Carries terms, sorted from the lowest exponent up, into non-adjacent form.
std::vector<Power> carry(std::span<const Power> terms) {
    std::vector<Power> digits;
    digits.reserve(terms.size());
    Wide pending = 0;
    std::int64_t exponent = 0;
    std::size_t next = 0;
    while (pending != 0 || next < terms.size()) {
        if (pending == 0) {
            exponent = terms[next].exponent;
        }
        // A digit depends on the value mod 4, so the terms one place up are needed now.
        for (; next < terms.size() && terms[next].exponent <= exponent + 1; ++next) {
            pending += Wide{terms[next].coefficient} * (terms[next].exponent == exponent ? 1 : 2);
        }
        if ((pending & 1) != 0) {
            const auto digit = static_cast<std::int64_t>(2 - (pending & 3));
            digits.push_back({exponent, digit});
            pending -= digit;
        }
        pending /= 2;
        ++exponent;
    }
    std::ranges::reverse(digits);
    return digits;
}

void appendInteger(std::vector<Power>& terms, Wide integer) {
    constexpr Wide limb = Wide{1} << 48U;
    for (std::int64_t exponent = 0; integer != 0; exponent += 48, integer /= limb) {
        terms.push_back({exponent, static_cast<std::int64_t>(integer % limb)});
    }
}

}  // namespace

Number::Number(Wide integer) {
    std::vector<Power> terms;
    appendInteger(terms, integer);
    for (Power& term : terms) {
        term.coefficient *= 3;
    }
    digits_ = carry(terms);
}

Number Number::fraction(const mpz_class& numerator, std::int64_t shift) {
    std::vector<std::uint32_t> words((mpz_sizeinbase(numerator.get_mpz_t(), 2) / 32) + 1);
    mpz_export(words.data(), nullptr, -1, sizeof(std::uint32_t), 0, 0, numerator.get_mpz_t());
    std::vector<Power> terms;
    std::int64_t exponent = -shift;
    for (const std::uint32_t word : words) {
        terms.push_back({exponent, std::int64_t{word} * 3 * sgn(numerator)});
        exponent += 32;
    }
    return fromTripledDigits(carry(terms));
}

Number Number::convergent(std::int64_t d) {
    NumberSum sum;
    sum.addConvergent(d);
    return std::move(sum).total();
}

Number Number::fromTripledDigits(std::vector<Power> digits) {
    Number number;
    number.digits_ = std::move(digits);
    return number;
}

std::int64_t Number::denominatorShift() const {
    return digits_.empty() ? 0 : std::max<std::int64_t>(0, -digits_.back().exponent);
}

std::optional<mpq_class> Number::toFraction(std::int64_t maxShift) const {
    const std::int64_t shift = denominatorShift();
    if (shift > maxShift) {
        return std::nullopt;
    }
    return mpq_class(scaledSum(digits_, shift) / 3, mpz_class(1) << bitIndex(shift));
}

double Number::toDouble() const {
    double tripled = 0;
    for (const Power& digit : digits_ | std::views::take(32)) {
        const auto exponent = static_cast<int>(std::clamp<std::int64_t>(digit.exponent, -2000, 1000));
        tripled += std::ldexp(static_cast<double>(digit.coefficient), exponent);
    }
    return tripled / 3;
}

Number Number::operator-() const {
    Number negative = *this;
    for (Power& digit : negative.digits_) {
        digit.coefficient = -digit.coefficient;
    }
    return negative;
}

Number Number::scaled(std::int64_t exponent) const {
    Number product = *this;
    for (Power& digit : product.digits_) {
        digit.exponent += exponent;
    }
    return product;
}

std::optional<Number> optionOf(const Number& number, int sign) {
    if (number.denominatorShift() == 0 && number.sign() != sign) {
        return std::nullopt;
    }
    return number - Number::fraction(sign, number.denominatorShift());
}

Number Number::operator+(const Number& other) const {
    std::vector<Power> terms;
    terms.reserve(digits_.size() + other.digits_.size());
    std::merge(digits_.rbegin(), digits_.rend(), other.digits_.rbegin(), other.digits_.rend(),
               std::back_inserter(terms), lowerExponent);
    return fromTripledDigits(carry(terms));
}

std::strong_ordering Number::operator<=>(const Number& other) const {
    const auto [mine, theirs] = std::ranges::mismatch(digits_, other.digits_);
    const bool mineEnded = mine == digits_.end();
    const bool theirsEnded = theirs == other.digits_.end();
    if (mineEnded && theirsEnded) {
        return std::strong_ordering::equal;
    }
    // The highest digit that differs outweighs all that follow it.
    if (theirsEnded || (!mineEnded && mine->exponent >= theirs->exponent)) {
        return mine->coefficient <=> 0;
    }
    return 0 <=> theirs->coefficient;
}

mpz_class scaledSum(std::span<const Power> digits, std::int64_t shift) {
    mpz_class positive;
    mpz_class negative;
    for (const Power& digit : digits) {
        mpz_setbit((digit.coefficient > 0 ? positive : negative).get_mpz_t(), bitIndex(digit.exponent + shift));
    }
    return positive - negative;
}

void NumberSum::add(const Number& number) {
    for (const Power& digit : number.tripledDigits()) {
        // Small whole digits need no sorting. 2^64 such terms would still fit.
        if (digit.exponent >= 0 && digit.exponent < 62) {
            tripledWhole_ += digit.coefficient * (Wide{1} << digit.exponent);
        } else {
            tripledTerms_.push_back(digit);
        }
    }
}

Number NumberSum::total(const Job& job) && {
    appendInteger(tripledTerms_, tripledWhole_);
    job.report(0, 1);
    std::ranges::sort(tripledTerms_, lowerExponent);
    job.report(1, 1);
    return Number::fromTripledDigits(carry(tripledTerms_));
}

}  // namespace nimscope
