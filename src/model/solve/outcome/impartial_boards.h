#pragma once

#include "model/solve/search/searched_ruleset.h"

namespace nimscope {

// Finds the SG values of a state and of all its options. The game is impartial, and offers BoardSearches and
// Regions.
[[nodiscard]] SearchedRuleset::Evaluation evaluateImpartialBoard(const Ruleset& game, StateView state,
                                                                 const Job& job);

}  // namespace nimscope
