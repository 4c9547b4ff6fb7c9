#pragma once

#include "model/values/loopy/loopy_game.h"

namespace nimscope::loopy {

// Spells a tidy game as one term, which reads back as the same game. Throws Error if the text would be too long.
[[nodiscard]] std::string toText(const Game& game);
// Spells the value whose sides are these canonical stoppers.
[[nodiscard]] std::string toText(const Game& on, const Game& off);
// For sentences and labels: a long text ends in "...".
[[nodiscard]] Message brief(const Game& game);
[[nodiscard]] Message brief(std::string text);

}  // namespace nimscope::loopy
