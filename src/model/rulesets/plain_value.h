#pragma once

#include "model/game/position.h"

namespace nimscope {

// A value as a game of its own, with the moves of its canonical form.
[[nodiscard]] Component valueComponent(const Value& value);

}  // namespace nimscope
