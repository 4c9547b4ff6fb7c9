#pragma once

#include "model/boards/scripted/scripted.h"
#include "model/values/player.h"

namespace nimscope {

class LuaTokens;
class Sandbox;

// What a script says about its game.
struct Signature {
    bool returnsTable = false;  // and does not define its functions as globals
    bool ignoresTable = false;  // it does both, so the globals count
    StateType state;
    // With a start, what that takes. If the script does not say, this has only the names.
    std::optional<StateType> typed;
    bool saysWhatIsTyped = false;
    std::vector<std::string> parameters;
    bool sameMoves = true;  // for both players
    bool misere = false;
    bool cycles = false;
    std::optional<Player> winnerOfEndless;
    bool hasOver = false;
    bool namesWinners = false;  // `over` may say "left" or "right"
    bool namesDraws = false;    // it may say "draw"
    bool scored = false;
    std::string letters;
    std::string namedLetters;  // those of them that the script names
    std::string strays;        // see readItems()
    PieceLooks looks;
    std::vector<Message> labels;  // for a script of the gallery; see ScriptWords
    std::string example;          // as it would stand between a term's brackets, or empty

    // What a position is typed as, once the kind of `typed` is known. Without a start, extras begin at 0.
    [[nodiscard]] StateType typedType() const {
        return typed.value_or(state.isCounts() ? state : StateType{state.kind, {state.names[0]}});
    }
    // What to tell the user of a word or a grid that has none of the letters that the script looks for.
    [[nodiscard]] std::optional<Message> remarkOn(ItemsView items) const;
    // What to tell the author of a script that loads, but most likely not as it was meant.
    [[nodiscard]] std::optional<Message> remark() const;
    // Whether a state ends the same way for whichever player is to move.
    [[nodiscard]] bool isSymmetric() const { return sameMoves && !namesWinners && !winnerOfEndless; }
    [[nodiscard]] bool hasOwnEnding() const { return hasOver || winnerOfEndless.has_value(); }
    // Whether it has values under normal play.
    [[nodiscard]] bool hasValues() const { return !cycles && !hasOver && !scored; }
};

// The places on Lua's stack of a script's functions. Each may be nil but the first two.
enum class Slot : std::uint8_t { Left = 2, Right, Over, Start };

// Takes four values from the sandbox's stack: what the script returned, and its globals moves, left and right.
// Leaves its functions in their slots. Throws ScriptError.
[[nodiscard]] Signature readSignature(Sandbox& sandbox, const LuaTokens& source);

}  // namespace nimscope
