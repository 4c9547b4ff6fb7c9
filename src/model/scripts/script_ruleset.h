#pragma once

#include "model/game/ruleset.h"
#include "model/scripts/script.h"

namespace nimscope {

// Runs the script's top level, and makes it a ruleset. Throws Error, which may be a ScriptError.
[[nodiscard]] SharedRuleset loadScript(Script script, const Job& job = {});

}  // namespace nimscope
