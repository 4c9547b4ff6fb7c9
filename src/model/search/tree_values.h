#pragma once

#include "model/game/searched_ruleset.h"

// The values of Hackenbush trees.
namespace nimscope {

// Whether it is one stalk, either all green or with no green. Those have a closed form.
[[nodiscard]] bool isPlainStalk(StateView tree);
[[nodiscard]] Value valueOfPlainStalk(StateView stalk);
[[nodiscard]] SearchedRuleset::Evaluation evaluateTree(StateView tree);

}  // namespace nimscope
