#pragma once

#include "model/scripts/script.h"
#include "model/scripts/signature.h"

namespace nimscope {

// Where a move of a scripted game leads.
struct ScriptOption {
    std::vector<Items> parts;  // one state, or the several of a split, in order
    Item points = 0;
    std::string label = {};  // the script's own name for the move, if it has one
    Items extras = {};       // of its one part, if the game has any

    // The parts, each with its extras.
    [[nodiscard]] std::vector<Items> wholeParts() const {
        std::vector<Items> whole = parts;
        whole[0].insert(whole[0].end(), extras.begin(), extras.end());
        return whole;
    }
    [[nodiscard]] static ScriptOption of(std::span<const ItemsView> wholeParts, const StateType& type);
};

// What a ruleset that comes from a script offers. Its board is a Scripted. Any thread may use it.
class ScriptedGame : public Interface {
public:
    [[nodiscard]] virtual const Script& script() const = 0;
    [[nodiscard]] virtual const Signature& signature() const = 0;
    [[nodiscard]] virtual const Items& parameters() const = 0;
    // Returns the same game with other parameters. It may run the script, in the current JobScope.
    [[nodiscard]] virtual SharedRuleset withParameters(const Items& parameters) const = 0;
    // The move must be legal. This does not run the script while someone holds the state's legal moves, as an
    // Analysis does, nor for a move that has been played.
    [[nodiscard]] virtual ScriptOption optionOf(StateView state, const Move& move) const = 0;

    // A move that was found without listing all the others.
    struct QuickMove {
        Message words;
        std::string spelling;
    };
    struct QuickPlay {
        Result result;
        std::optional<QuickMove> move;  // a winning one
    };
    // Finds who wins a state of one cell, and stops at the first winning move. Returns nothing where only a whole
    // analysis will do.
    [[nodiscard]] virtual std::optional<QuickPlay> quickPlayOf(StateView state, Player player,
                                                               Convention convention, const Job& job) const = 0;
};

}  // namespace nimscope
