#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "model/core/ruleset.h"

namespace nimscope {

// The rules of a game, in Lua. docs/scripts.md describes the interface, and a release fixes it for good.
struct Script {
    // Takes each line that a script prints, in whichever thread runs it.
    using Printer = std::function<void(const std::string& line)>;

    std::string name;
    std::string source;
    Printer print = {};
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

// What is typed is no position of the game, as its start returns nil.
struct NoPosition : Error {
    NoPosition()
        : Error(Kind::BadInput, phrase("Script", "the script's start says that this is no position of the game")) {}
};

// Why a state has no value.
struct StateFailure {
    std::shared_ptr<const ScriptError> error;
    bool own = false;  // The error arose in this state's moves, and not in a state that can follow it.
};

// Runs the script's top level, and makes it a ruleset. Throws Error, which may be a ScriptError.
[[nodiscard]] SharedRuleset loadScript(Script script, const Job& job = {});

// Whether the notation reads this as the name of a game, and not as a value or as several words.
[[nodiscard]] bool canNameGame(const std::string& name);

// Gives the game in each file a name that the notation can read. "Take-Half.lua" gives "take_half". Where that way
// gives no such name, one is made up that neither another of the files nor `taken` has: "1537D.lua" gives
// "my_1537d".
[[nodiscard]] std::vector<std::string> scriptNamesOf(const std::vector<std::string>& paths,
                                                     std::vector<std::string> taken = {});

// What to tell the user of the name that a file's game got. It is empty if that is simply the name of the file.
[[nodiscard]] std::optional<Message> noteOnName(const std::string& path, const std::string& name);

struct PreviewRow {
    Message state;
    Message value;    // or who wins, or the score, in a game that has no values
    Message options;  // the first few, each with its value
    // If the state has no value. The other fields then mark that, and give the reason.
    std::optional<StateFailure> failure = std::nullopt;
};

// Appends the script's smallest states, in order, with parameters 2, 3 and so on. It throws if the script cannot be
// loaded or the budget is used up, and the states before that are then there. What the script prints for each of
// those states goes to its Printer once.
void previewScript(const Script& script, const Job& job, std::vector<PreviewRow>& rows);

// Whether the script, tried for a moment on small states, finishes them all without offering an option. That is
// what comes of returning the options, or of writing moves for move. It leaves errors to whoever uses the script.
[[nodiscard]] bool offersNoMoves(const Script& script, const Budget& budget);

}  // namespace nimscope
