#pragma once

#include <vector>

#include "model/values/number.h"

namespace nimscope {

// A number of the form (whole + tail) / 3, such as any coin value. It needs no heap memory.
struct Thirds {
    Wide whole = 0;
    Power tail;  // an exponent <= 0, and a coefficient of -1, 0 or 1
};

// Answers "what is the sign of x - a + b?" in constant time, however many digits x has.
class SignProbe {
public:
    explicit SignProbe(const Number& x);

    // The whole parts of a and b must be below 2^100.
    [[nodiscard]] int signAfterTrading(const Thirds& a, const Thirds& b) const;

private:
    Wide whole_ = 0;
    std::vector<Power> fraction_;
};

}  // namespace nimscope
