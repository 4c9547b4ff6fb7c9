#pragma once

#include <array>
#include <memory>
#include <string>

#include "model/game/move.h"
#include "model/support/error.h"

namespace nimscope {

// The rules of a game, in Lua. docs/scripts.md describes the interface, and a release fixes it for good.
struct Script {
    std::string name;
    std::string source;
};

// An Error at a line of a script. Its text names the script and the line.
class ScriptError : public Error {
public:
    // Line 0 is none.
    ScriptError(Kind kind, const std::string& script, int line, Message cause)
        : Error(kind, line > 0 ? phrase("Script", "%1, line %2: %3").with(userText(script), line, std::move(cause))
                               : phrase("Error", "%1: %2").with(userText(script), std::move(cause))),
          line_(line) {}

    [[nodiscard]] int line() const { return line_; }

private:
    int line_;
};

// Why a state has no value.
struct StateFailure {
    std::shared_ptr<const ScriptError> error;
    bool own = false;  // The error arose in this state's moves, and not in a state that can follow it.
};

// One state of a scripted game. The counts that the game does not have are 0.
using Tuple = std::array<Count, 4>;

}  // namespace nimscope
