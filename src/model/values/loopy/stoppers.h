#pragma once

#include "model/values/loopy/loopy_game.h"

// A stopper is a game in which no play by turns goes on for ever, from any position. The theory is that of Winning
// Ways, chapter 11, and of Siegel's Combinatorial Game Theory, chapter VI. Each function throws Error at a limit.
namespace nimscope::loopy {

[[nodiscard]] bool isStopper(const Game& game);
// Whether Left, moving second, survives in high - low. If `low` is a stopper, that is whether it is at most the
// onside of `high`.
[[nodiscard]] bool isAtMost(const Game& low, const Game& high);
// Returns the canonical form of a stopper, tidied.
[[nodiscard]] Game canonical(const Game& stopper);

// The onside is what a game is worth if Left wins endless play, and the offside if Right does. Each is returned
// as a canonical stopper that is proved equal to it. Some games have none, such as Bach's carousel.
[[nodiscard]] std::optional<Game> onside(const Game& game);
[[nodiscard]] std::optional<Game> offside(const Game& game);
// Returns a tidy game with these sides. They must be canonical stoppers, with `off` at most `on`.
[[nodiscard]] Game withSides(const Game& on, const Game& off);

}  // namespace nimscope::loopy
