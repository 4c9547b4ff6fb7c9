#include "model/patterns/families.h"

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

Formula DigitMeasure::formula(Formula m) const {
    if (isOfFactors()) {
        return make(kind == Kind::Primes ? Op::DistinctPrimes : Op::PrimeFactors, std::move(m));
    }
    if (kind == Kind::CountOf) {
        return base == 2 && digit == 1 ? make(Op::Popcount, std::move(m))
                                       : Formula{Op::DigitCount, {std::move(m), constant(base), constant(digit)}};
    }
    if (kind == Kind::LowestPlace && base == 2) {
        return make(Op::Lowbit, std::move(m));
    }
    constexpr std::array ops{Op::DigitSum, Op::TrailingZeros, Op::LowestPlace, Op::LowestDigit, Op::DigitLength};
    return make(ops[static_cast<std::size_t>(kind) - 1], std::move(m), base);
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
