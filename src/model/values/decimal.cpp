#include "model/values/value_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace nimscope {

std::string thirdsToRoundedDecimal(const mpz_class& tripled, std::int64_t exponent) {
    mpf_class value(abs(tripled), 256);
    value /= 3;
    if (exponent < 0) {
        value >>= static_cast<mp_bitcnt_t>(-exponent);
    } else {
        value <<= static_cast<mp_bitcnt_t>(exponent);
    }
    mp_exp_t point = 0;  // the value is 0.digits times 10^point
    std::string digits = value.get_str(point, 10, 17);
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
