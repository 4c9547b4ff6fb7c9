#pragma once

#include "model/core/position.h"
#include "model/public/own/option_list.h"

namespace nimscope::own {

// Its board is an ItemLists.
[[nodiscard]] SharedRuleset makeRuleset(Rules rules);

// Throws Error if play can repeat in one of these games in the position. The solvers take it on trust that a game
// ends, and one that stops at the first winning move might not notice. It answers to the thread's JobScope.
void checkPlayEnds(const Position& position);

}  // namespace nimscope::own
