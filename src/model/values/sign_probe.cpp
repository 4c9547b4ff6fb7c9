#include "model/values/sign_probe.h"

#include <algorithm>

namespace nimscope {
namespace {

// Each of the three other terms can cancel at most two digits of x, so later ones never matter.
constexpr std::size_t decisiveDigits = 8;

}  // namespace

SignProbe::SignProbe(const Number& x) {
    for (const Power& digit : x.tripledDigits()) {
        if (digit.exponent > 110) {
            whole_ = x.sign() * (Wide{1} << 110U);  // no trade can change the sign of so large an x
            return;
        }
        if (digit.exponent >= 0) {
            whole_ += digit.coefficient * (Wide{1} << digit.exponent);
        } else if (fraction_.size() < decisiveDigits) {
            fraction_.push_back(digit);
        } else {
            return;
        }
    }
}

int SignProbe::signAfterTrading(const Thirds& a, const Thirds& b) const {
    std::array<Power, 2> tails{Power{a.tail.exponent, -a.tail.coefficient}, b.tail};
    if (tails[0].exponent < tails[1].exponent) {
        std::swap(tails[0], tails[1]);
    }
    // Add the terms from the top down. All that remain are worth under 4 units of the next one.
    Wide sum = whole_ - a.whole + b.whole;
    std::int64_t exponent = 0;
    std::size_t nextTail = 0;
    std::size_t nextDigit = 0;
    while (sum > -4 && sum < 4 && (nextTail < tails.size() || nextDigit < fraction_.size())) {
        const bool tailIsNext =
            nextDigit == fraction_.size() ||
            (nextTail < tails.size() && tails[nextTail].exponent > fraction_[nextDigit].exponent);
        const Power& term = tailIsNext ? tails[nextTail++] : fraction_[nextDigit++];
        sum = (sum * (1 << std::min<std::int64_t>(exponent - term.exponent, 4))) + term.coefficient;
        exponent = term.exponent;
    }
    return static_cast<int>(sum > 0) - static_cast<int>(sum < 0);
}

}  // namespace nimscope
