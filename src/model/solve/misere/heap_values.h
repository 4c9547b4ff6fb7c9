#pragma once

#include "model/core/ruleset.h"

// The misère value of an impartial game is the size of the one Nim heap beside which the player to move loses.
namespace nimscope {

// Throws Error unless the game is impartial and has a table by one count.
void checkHasMisereValues(const Ruleset& ruleset);

// Returns the values of rows 0 to `last` of the game's table. A row before the table's start is the empty game.
// Throws Error past the budget, and keeps what it has found.
[[nodiscard]] std::vector<std::uint64_t> misereValues(const SharedRuleset& ruleset, Count last, const Job& job);
// Returns the values that have been computed so far, without waiting. Any thread may ask.
[[nodiscard]] std::vector<std::uint64_t> knownMisereValues(const SharedRuleset& ruleset);

}  // namespace nimscope
