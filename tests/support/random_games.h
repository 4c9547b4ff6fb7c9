#pragma once

#include "model/support/random.h"
#include "model/values/value.h"

namespace nimscope::test {

// A game with so many levels of braces, one or two options on each side, and what `leaf` gives at the bottom.
Value randomTree(Random& random, int depth, const auto& leaf) {
    if (depth == 0) {
        return leaf();
    }
    std::array<std::vector<Value>, 2> sides;
    for (std::vector<Value>& side : sides) {
        for (auto options = random.between(1, 2); options > 0; --options) {
            side.push_back(randomTree(random, static_cast<int>(random.between(0, 3)) == 0 ? 0 : depth - 1, leaf));
        }
    }
    // Few would be anything but numbers if Left's options were the lower ones.
    if (sides[0].front() < sides[1].front()) {
        std::swap(sides[0], sides[1]);
    }
    return Value::fromOptions(sides[0], sides[1]);
}

inline Value randomGame(Random& random, int depth) {
    return randomTree(random, depth, [&] {
        const int numerator = static_cast<int>(random.between(0, 10)) - 5;
        const auto shift = static_cast<std::int64_t>(random.between(0, 2));
        return Value{Number::fraction(numerator, shift),
                     {random.between(0, 2) == 0 ? random.between(1, 2) : 0},
                     random.between(0, 4) == 0 ? static_cast<std::int64_t>(random.between(0, 4)) - 2 : 0};
    });
}

inline Value randomAllSmall(Random& random, int depth) {
    return randomTree(random, depth, [&] {
        return Value{{},
                     {random.between(0, 2)},
                     random.between(0, 1) == 0 ? static_cast<std::int64_t>(random.between(0, 6)) - 3 : 0};
    });
}

}  // namespace nimscope::test
