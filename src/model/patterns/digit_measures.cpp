#include "model/patterns/families.h"

#include <fmt/format.h>

namespace nimscope::patterns {

namespace {

std::int64_t countFactors(std::int64_t m, bool distinct) {
    std::int64_t count = 0;
    for (std::int64_t prime = 2; prime * prime <= m; ++prime) {
        while (m % prime == 0) {
            m /= prime;
            count += !distinct || m % prime != 0 ? 1 : 0;
        }
    }
    return count + (m > 1 ? 1 : 0);
}

}  // namespace

std::int64_t DigitMeasure::of(std::int64_t m) const {
    if (isOfFactors()) {
        return countFactors(m, kind == Kind::Primes);
    }
    std::int64_t length = 0;
    std::int64_t sum = 0;
    std::int64_t count = 0;
    std::int64_t zeros = 0;
    std::int64_t place = m > 0 ? 1 : 0;
    std::int64_t lowest = 0;
    for (; m > 0; m /= base, ++length) {
        sum += m % base;
        count += m % base == digit ? 1 : 0;
        lowest = lowest == 0 ? m % base : lowest;
        zeros += lowest == 0 ? 1 : 0;
        place *= lowest == 0 ? base : 1;
    }
    return std::array{count, sum, zeros, place, lowest, length}[static_cast<std::size_t>(kind)];
}

Message DigitMeasure::words(const Message& m) const {
    if (isOfFactors()) {
        return kind == Kind::Primes ? phrase("Guess", "the number of distinct primes that divide %1").with(m)
                                    : phrase("Guess", "the number of prime factors of %1 with repeats").with(m);
    }
    if (kind == Kind::CountOf) {
        return base == 2 ? phrase("Guess", "the number of %1 bits in %2").with(digit, m)
                         : phrase("Guess", "the number of digits %1 of %2 in base %3").with(digit, m, base);
    }
    const std::array wordings{phrase("Guess", "the sum of the digits of %1 in base %2"),
                              phrase("Guess", "the number of zeros that %1 ends with in base %2"),
                              phrase("Guess", "the largest power of %2 that divides %1"),
                              phrase("Guess", "the last digit of %1 in base %2 that is not 0"),
                              phrase("Guess", "the number of digits of %1 in base %2")};
    return Message(wordings[static_cast<std::size_t>(kind) - 1]).with(m, base);
}

std::string DigitMeasure::cpp(const std::string& m) const {
    if (isOfFactors()) {
        return fmt::format("    long long d = 0, m = {};\n    for (long long p = 2; p * p <= m; ++p)\n"
                           "        while (m % p == 0) m /= p, {};\n    d += m > 1;\n",
                           m, kind == Kind::Primes ? "d += m % p != 0" : "++d");
    }
    // What d starts as, how long the loop goes on, and its body.
    constexpr std::array<std::array<const char*, 3>, 6> loops{{{"0", "m > 0", "d += m % {0} == {1}"},
                                                               {"0", "m > 0", "d += m % {0}"},
                                                               {"0", "m > 0 && m % {0} == 0", "++d"},
                                                               {"{2} > 0", "m > 0 && m % {0} == 0", "d *= {0}"},
                                                               {"0", "m > 0 && d == 0", "d = m % {0}"},
                                                               {"0", "m > 0", "++d"}}};
    const auto& [start, condition, body] = loops[static_cast<std::size_t>(kind)];
    return fmt::format(
        fmt::runtime(fmt::format("    long long d = {};\n    for (long long m = {{2}}; {}; m /= {{0}}) {};\n",
                                 start, condition, body)),
        base, digit, m);
}

std::vector<DigitMeasure> digitMeasures() {
    using enum DigitMeasure::Kind;
    std::vector<DigitMeasure> measures;
    for (std::int64_t base = 2; base <= 10; ++base) {
        for (std::int64_t digit = base - 1; digit >= 0; --digit) {
            measures.push_back({CountOf, base, digit});
        }
        for (const DigitMeasure::Kind kind : {Sum, TrailingZeros, LowestPlace, LowestDigit, Length}) {
            measures.push_back({kind, base});
        }
    }
    measures.insert(measures.end(), {{Factors, 10}, {Primes, 10}});
    return measures;
}

}  // namespace nimscope::patterns
