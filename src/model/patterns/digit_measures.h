#pragma once

#include "model/patterns/column.h"

namespace nimscope::patterns {

// Something that can be read off the digits of a number m in one base, or off its prime factors.
struct DigitMeasure {
    enum class Kind : std::uint8_t {
        CountOf,
        Sum,
        TrailingZeros,
        LowestPlace,
        LowestDigit,
        Length,
        Factors,
        Primes
    };

    Kind kind;
    std::int64_t base;
    std::int64_t digit = 0;  // that is counted

    [[nodiscard]] bool isOfFactors() const { return kind >= Kind::Factors; }
    [[nodiscard]] std::int64_t of(std::int64_t m) const;
    // `m` is the number in words or symbols.
    [[nodiscard]] Message words(const Message& m) const;
    // Lines of C++ that leave it in `d`.
    [[nodiscard]] std::string cpp(const std::string& m) const;
};

// All that are tried, the simplest first.
[[nodiscard]] std::vector<DigitMeasure> digitMeasures();

}  // namespace nimscope::patterns
