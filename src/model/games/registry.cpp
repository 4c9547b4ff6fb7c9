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
    ENTRY(makeCorners)           \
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
    ENTRY(makeChomp)             \
    ENTRY(makePartizan)          \
    ENTRY(makeEnds)              \
    ENTRY(makeLoopyValue)        \
    ENTRY(makePlainValue)

#define NIMSCOPE_DECLARE(make) SharedRuleset make();
#define NIMSCOPE_CALL(make) make(),

NIMSCOPE_RULESETS(NIMSCOPE_DECLARE)

// It is in scripts/gallery_scripts.cpp.
Scripts loadGalleryScripts();

namespace {

const std::vector<SharedRuleset>& compiledRulesets() {
    static const std::vector<SharedRuleset> rulesets{NIMSCOPE_RULESETS(NIMSCOPE_CALL)};
    return rulesets;
}

SharedRuleset findIn(const Scripts& rulesets, std::string_view name) {
    const auto found = std::ranges::find_if(rulesets, [name](const SharedRuleset& ruleset) {
        return !ruleset->description().plainValue && ruleset->description().name == name;
    });
    return found != rulesets.end() ? *found : nullptr;
}

}  // namespace

const std::vector<SharedRuleset>& allRulesets() {
    static const std::vector<SharedRuleset> rulesets = [] {
        std::vector<SharedRuleset> all = compiledRulesets();
        std::ranges::move(loadGalleryScripts(), std::back_inserter(all));
        return all;
    }();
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

// The gallery's scripts are not run until a name is not found elsewhere, so the start does not wait for them.
SharedRuleset findRuleset(std::string_view name, const Scripts& scripts) {
    for (const Scripts* rulesets : {&scripts, &compiledRulesets()}) {
        if (SharedRuleset found = findIn(*rulesets, name)) {
            return found;
        }
    }
    return findIn(allRulesets(), name);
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
