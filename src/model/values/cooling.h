#pragma once

#include "model/values/value.h"

// Cooling and heating, as CGSuite defines them. docs/operators.md has the definitions.
namespace nimscope {

// The temperature must be above -1.
[[nodiscard]] Value cooled(const Value& game, const Number& temperature);
// Cooled by its own temperature.
[[nodiscard]] Value frozen(const Value& game);
[[nodiscard]] Value heated(const Value& game, const Value& by);

// Where a thermograph's mast begins.
struct Mast {
    Number mean;
    Number temperature;
};
// One for each of the form's nodes. That of a leaf begins at 0. In thermograph.cpp.
[[nodiscard]] std::vector<Mast> mastsOf(const Form& form);

}  // namespace nimscope
