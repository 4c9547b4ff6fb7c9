#pragma once

#include <optional>

#include "model/values/value.h"

namespace nimscope {

// Whether, in each position of its canonical form, either both players can move or neither can.
[[nodiscard]] bool isAllSmall(const Value& value);
// About how many ups an all-small game is worth. It is empty for any other game.
[[nodiscard]] std::optional<Value> atomicWeightOf(const Value& value);

}  // namespace nimscope
