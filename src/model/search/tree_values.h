#pragma once

#include "model/game/searched_ruleset.h"

namespace nimscope {

// Searches a Hackenbush drawing of any colours.
[[nodiscard]] SearchedRuleset::Evaluation evaluateTree(StateView tree);

}  // namespace nimscope
