#pragma once

#include "model/core/ruleset.h"

namespace nimscope {

// The word of the notation, as in impartial(nogo(1x9)).
inline constexpr std::string_view impartialWord = "impartial";

// Returns the game in which either player may make either's move. That is `game` itself if it is impartial, and
// otherwise a ruleset with the same board, states and moves, whose Description::inner is `game`. Throws Error for a
// game that has no such version.
[[nodiscard]] SharedRuleset impartialOf(const SharedRuleset& game);

// Why a value cannot stand in the brackets.
[[nodiscard]] Message impartialNeedsGame();

// Returns the game that a ruleset is made from, or else the ruleset itself.
[[nodiscard]] inline const SharedRuleset& innermost(const SharedRuleset& game) {
    return game->description().inner ? game->description().inner : game;
}

}  // namespace nimscope
