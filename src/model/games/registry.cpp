#include "model/games/registry.h"

#include <map>
#include <mutex>

namespace nimscope {

// One line for each ruleset: the function in its file that makes it. The gallery follows this order.
#define NIMSCOPE_RULESETS(ENTRY) \
    ENTRY(makeStones)            \
    ENTRY(makeCoins)             \
    ENTRY(makeNim)               \
    ENTRY(makeSubtraction)       \
    ENTRY(makeSquares)           \
    ENTRY(makeOctal)             \
    ENTRY(makeKayles)            \
    ENTRY(makeDawson)            \
    ENTRY(makeTreblecross)       \
    ENTRY(makeOfficers)          \
    ENTRY(makeGrundy)            \
    ENTRY(makeLasker)            \
    ENTRY(makeWythoff)           \
    ENTRY(makeNimble)            \
    ENTRY(makeStaircase)         \
    ENTRY(makeSilverDollar)      \
    ENTRY(makeNorthcott)         \
    ENTRY(makeMoore)             \
    ENTRY(makeFibonacci)         \
    ENTRY(makeTurtles)           \
    ENTRY(makeMockTurtles)       \
    ENTRY(makeRuler)             \
    ENTRY(makeHackenbush)        \
    ENTRY(makeDomineering)       \
    ENTRY(makeCram)              \
    ENTRY(makeToads)             \
    ENTRY(makeClobber)           \
    ENTRY(makeNoGo)              \
    ENTRY(makeAmazons)           \
    ENTRY(makeKonane)            \
    ENTRY(makeTopple)            \
    ENTRY(makeTokens)            \
    ENTRY(makeGeography)         \
    ENTRY(makeNodeKayles)        \
    ENTRY(makeArcKayles)         \
    ENTRY(makeCol)               \
    ENTRY(makeSnort)             \
    ENTRY(makeHackenbushGraph)   \
    ENTRY(makeCutcake)           \
    ENTRY(makePartizan)          \
    ENTRY(makeEnds)              \
    ENTRY(makeLoopyValue)        \
    ENTRY(makePlainValue)

#define NIMSCOPE_DECLARE(make) SharedRuleset make();
#define NIMSCOPE_CALL(make) make(),

NIMSCOPE_RULESETS(NIMSCOPE_DECLARE)

const std::vector<SharedRuleset>& allRulesets() {
    static const std::vector<SharedRuleset> rulesets{NIMSCOPE_RULESETS(NIMSCOPE_CALL)};
    return rulesets;
}

SharedRuleset intern(const SharedRuleset& fresh) {
    static std::mutex mutex;
    static std::map<std::string, std::weak_ptr<const Ruleset>> inUse;
    static std::size_t sweepAt = 64;
    const std::scoped_lock lock(mutex);
    if (inUse.size() >= sweepAt) {
        std::erase_if(inUse, [](const auto& entry) { return entry.second.expired(); });
        sweepAt = (2 * inUse.size()) + 64;
    }
    std::weak_ptr<const Ruleset>& entry =
        inUse[fresh->description().notation() + ' ' + fresh->description().script.value_or("")];
    if (SharedRuleset known = entry.lock()) {
        return known;
    }
    entry = fresh;
    return fresh;
}

SharedRuleset findRuleset(std::string_view name, const Scripts& scripts) {
    for (const Scripts* rulesets : {&scripts, &allRulesets()}) {
        for (const SharedRuleset& ruleset : *rulesets) {
            if (!ruleset->description().plainValue && ruleset->description().name == name) {
                return ruleset;
            }
        }
    }
    return nullptr;
}

std::string rulesetNames(const Scripts& scripts) {
    std::string names;
    for (const Scripts* rulesets : {&scripts, &allRulesets()}) {
        for (const SharedRuleset& ruleset : *rulesets) {
            if (findRuleset(ruleset->description().name, *rulesets) == ruleset) {
                names += (names.empty() ? "" : ", ") + ruleset->description().name;
            }
        }
    }
    return names;
}

}  // namespace nimscope
