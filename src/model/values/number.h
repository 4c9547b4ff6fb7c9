#pragma once

#include <gmpxx.h>

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "model/support/job.h"
#include "model/support/wide.h"

namespace nimscope {

// coefficient * 2^exponent
struct Power {
    std::int64_t exponent = 0;
    std::int64_t coefficient = 0;

    friend bool operator==(const Power&, const Power&) = default;
};

// An exact dyadic rational, whose denominator may be as large as 2^(10^18).
//
// The coin value c_d has d binary digits, but 3 c_d = 2 - 2(-1/2)^d has two terms. So a Number stores
// three times itself, in non-adjacent form: digits of +1 or -1, highest first, no two of them side
// by side. That form is unique, and two of them compare digit by digit.
class Number {
public:
    Number() = default;
    explicit Number(Wide integer);

    // numerator / 2^shift
    [[nodiscard]] static Number fraction(const mpz_class& numerator, std::int64_t shift);
    // c_d, for d >= 0.
    [[nodiscard]] static Number convergent(std::int64_t d);
    // The inverse of tripledDigits().
    [[nodiscard]] static Number fromTripledDigits(std::vector<Power> digits);

    [[nodiscard]] std::span<const Power> tripledDigits() const { return digits_; }
    [[nodiscard]] int sign() const { return digits_.empty() ? 0 : static_cast<int>(digits_.front().coefficient); }
    // The k of the reduced denominator 2^k.
    [[nodiscard]] std::int64_t denominatorShift() const;
    // Empty when the denominator is past 2^maxShift.
    [[nodiscard]] std::optional<mpq_class> toFraction(std::int64_t maxShift) const;
    // Rounded, so for drawing only.
    [[nodiscard]] double toDouble() const;

    [[nodiscard]] Number operator-() const;
    [[nodiscard]] Number operator+(const Number& other) const;
    [[nodiscard]] Number operator-(const Number& other) const { return *this + -other; }
    // Times 2^exponent.
    [[nodiscard]] Number scaled(std::int64_t exponent) const;
    [[nodiscard]] Number abs() const { return sign() < 0 ? -*this : *this; }

    bool operator==(const Number&) const = default;
    std::strong_ordering operator<=>(const Number& other) const;

private:
    std::vector<Power> digits_;
};

// The option in a number's canonical form of the player whom numbers of this sign favour. A fraction has
// one for each, a unit of its denominator away. An integer has one only for the player whom it favours.
[[nodiscard]] std::optional<Number> optionOf(const Number& number, int sign);

// The term of 3 c_d that is not the 2.
[[nodiscard]] constexpr Power convergentTail(std::int64_t d) { return {1 - d, d % 2 == 0 ? -1 : 1}; }

// The sum of the digits, times 2^shift. No digit may lie below 2^-shift.
[[nodiscard]] mpz_class scaledSum(std::span<const Power> digits, std::int64_t shift);

// Adds n terms in O(n log n), where adding Numbers one by one would take O(n^2).
class NumberSum {
public:
    void add(const Number& number);
    void addInteger(std::int64_t integer) { tripledWhole_ += Wide{integer} * 3; }
    void addConvergent(std::int64_t d) {
        tripledWhole_ += 2;
        tripledTerms_.push_back(convergentTail(d));
    }

    [[nodiscard]] Number total(const Job& job = {}) &&;

private:
    Wide tripledWhole_ = 0;
    std::vector<Power> tripledTerms_;
};

}  // namespace nimscope
