#pragma once

#include <string_view>
#include <vector>

#include "model/core/position.h"

namespace nimscope {

// A family is listed by one of its members.
[[nodiscard]] const std::vector<SharedRuleset>& allRulesets();
// Returns the ruleset of the same notation and script that is in use already, if there is one. So rulesets can be
// compared by address, and positions share their tables.
[[nodiscard]] SharedRuleset intern(const SharedRuleset& fresh);
// A script comes before a built-in game, so that no later release can take its name away.
// Null if there is none of that name. Plain values have no name in the notation, and are not found.
[[nodiscard]] SharedRuleset findRuleset(std::string_view name, const Scripts& scripts = {});
// "stones, coins", for messages.
[[nodiscard]] std::string rulesetNames(const Scripts& scripts);

// A value as a game of its own, with the moves of its canonical form.
[[nodiscard]] Component valueComponent(const Value& value);

}  // namespace nimscope
