#pragma once

#include "model/core/position.h"
#include "model/values/loopy/loopy_game.h"

namespace nimscope {

// Returns a tidy loopy game as a game of a sum. One in which play must end comes back as a plain value.
[[nodiscard]] Component loopyComponent(const loopy::Game& game);

}  // namespace nimscope
