#include "model/values/value_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/support/big_integer.h"

namespace nimscope {

namespace {

constexpr mp_bitcnt_t precision = 384;

// factor * 10^tens
struct Scientific {
    mpf_class factor;
    std::int64_t tens = 0;
};

// GMP's own exponents have only 32 bits on Windows. So a far power is the square of a nearer one, whose tens are
// kept apart. Each squaring costs one bit of the 100 digits.
Scientific powerOfTwo(std::int64_t exponent) {
    Scientific power{mpf_class(1, precision)};
    if (std::abs(exponent) > 1 << 24) {
        const Scientific root = powerOfTwo(exponent / 2);
        mp_exp_t point = 0;
        const std::string digits = root.factor.get_str(point, 10, 100);
        const mpz_class whole(digits, 10);
        power.factor = mpz_class(whole * whole);
        power.tens = 2 * (root.tens + point - std::ssize(digits));
        exponent %= 2;
    }
    if (exponent < 0) {
        power.factor >>= bitIndex(-exponent);
    } else {
        power.factor <<= bitIndex(exponent);
    }
    return power;
}

}  // namespace

std::string thirdsToRoundedDecimal(const mpz_class& tripled, std::int64_t exponent) {
    const Scientific power = powerOfTwo(exponent);
    mpf_class value(abs(tripled), precision);
    value /= 3;
    value *= power.factor;
    mp_exp_t shown = 0;
    std::string digits = value.get_str(shown, 10, 17);
    const std::int64_t point = shown + power.tens;  // the value is 0.digits times 10^point
    if (point <= 0 && point > -5) {
        digits = fmt::format("0.{}{}", std::string(static_cast<std::size_t>(-point), '0'), digits);
    } else if (point > 0 && point < std::ssize(digits)) {
        digits.insert(static_cast<std::size_t>(point), 1, '.');
    } else {
        digits = fmt::format("{}.{:0<1}e{}", digits.substr(0, 1), digits.substr(1), point - 1);
    }
    return tripled < 0 ? fmt::format("-{}", digits) : digits;
}

std::string toRoundedDecimal(const Number& number) {
    if (number.denominatorShift() == 0) {
        return toText(number);
    }
    const std::span<const Power> digits = number.tripledDigits();
    const std::int64_t lowest = digits.front().exponent - 200;
    const auto end = std::ranges::find_if(digits, [&](const Power& digit) { return digit.exponent < lowest; });
    return thirdsToRoundedDecimal(scaledSum({digits.begin(), end}, -lowest), lowest);
}

}  // namespace nimscope
