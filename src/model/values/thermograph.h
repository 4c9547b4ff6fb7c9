#pragma once

#include "model/values/value.h"

namespace nimscope {

// What a game's stops become as each move is taxed by a temperature t, from t = 0 up.
struct Thermograph {
    struct Corner {
        Number temperature;
        Number value;

        friend bool operator==(const Corner&, const Corner&) = default;
    };

    // Left's and Right's, from their stops up to the foot of the mast. They are straight between corners.
    std::array<std::vector<Corner>, 2> walls;
    Number mean;
    // As in CGSuite, that of an integer is -1, and that of m/2^k is -1/2^k.
    Number temperature;

    [[nodiscard]] const Number& stop(Player player) const { return walls[indexOf(player)].front().value; }
};

[[nodiscard]] Thermograph thermographOf(const Value& value);
// Returns Left's and Right's walls from t = -1 up to the foot of the mast. Down there only an integer is frozen, so
// a fraction has walls too. Throws Error if a number in the value takes more than 200 moves to become an integer.
[[nodiscard]] std::array<std::vector<Thermograph::Corner>, 2> wallsFromMinusOne(const Value& value);

}  // namespace nimscope
