#include "model/rulesets/registry.h"

namespace nimscope {

// One line for each ruleset: the function in its file that makes it. Menus follow this order.
#define NIMSCOPE_RULESETS(ENTRY) \
    ENTRY(makeStones)            \
    ENTRY(makeCoins)             \
    ENTRY(makeNim)               \
    ENTRY(makePlainValue)

#define NIMSCOPE_DECLARE(make) SharedRuleset make();
#define NIMSCOPE_CALL(make) make(),

NIMSCOPE_RULESETS(NIMSCOPE_DECLARE)

const std::vector<SharedRuleset>& allRulesets() {
    static const std::vector<SharedRuleset> rulesets{NIMSCOPE_RULESETS(NIMSCOPE_CALL)};
    return rulesets;
}

SharedRuleset findRuleset(std::string_view name) {
    for (const SharedRuleset& ruleset : allRulesets()) {
        if (ruleset->shape() != Shape::Token && ruleset->description().name == name) {
            return ruleset;
        }
    }
    return nullptr;
}

std::string rulesetNames() {
    std::string names;
    for (const SharedRuleset& ruleset : allRulesets()) {
        if (ruleset->shape() != Shape::Token) {
            names += (names.empty() ? "" : ", ") + ruleset->description().name;
        }
    }
    return names;
}

}  // namespace nimscope
