#pragma once

#include <string_view>
#include <vector>

#include "model/game/ruleset.h"

namespace nimscope {

[[nodiscard]] const std::vector<SharedRuleset>& allRulesets();
// Null if there is none of that name. Plain values have no name in the notation, and are not found.
[[nodiscard]] SharedRuleset findRuleset(std::string_view name);
// "stones, coins", for messages.
[[nodiscard]] std::string rulesetNames();

}  // namespace nimscope
