#pragma once

#include "model/scripts/option_lists.h"

namespace nimscope {

// A script that has been read, and the rulesets that it gives with different parameters.
struct ScriptFamily {
    Script script;
    Signature signature;

    mutable std::mutex mutex;
    mutable std::map<Items, std::weak_ptr<const Ruleset>> members;
};

// Runs the script's top level. Throws Error.
[[nodiscard]] std::shared_ptr<const ScriptFamily> readScript(Script script, const Job& job);

// Returns the member with these parameters, or with 2, 3 and so on if there are none.
[[nodiscard]] SharedRuleset memberOf(const std::shared_ptr<const ScriptFamily>& family, const Items& parameters,
                                     const Job& job);

// Returns what the notation, the gallery and the rules need to know of one member. It may run the script.
[[nodiscard]] Description describeScript(const std::shared_ptr<const ScriptFamily>& family, const Items& parameters,
                                         const std::shared_ptr<const OptionListCache>& options);

// Small states of that type, the smallest first, to try a script on.
[[nodiscard]] std::vector<Items> smallStates(const StateType& type, const std::string& letters);

}  // namespace nimscope
