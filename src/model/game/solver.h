#pragma once

#include <map>
#include <vector>

#include "model/game/ruleset.h"

namespace nimscope {

// Finds values from a ruleset's moves alone, and remembers them. It serves every ruleset that has no
// shortcut. Throws Error past limits::searchedStates.
class Solver {
public:
    Solver(const Ruleset& ruleset, const Job& job) : ruleset_(ruleset), job_(job) {}

    [[nodiscard]] Value value(StateView state);
    [[nodiscard]] std::vector<Move> moves(StateView state, Player player) const;

private:
    // The values of the player's options. Options not yet solved go to `unsolved` instead.
    std::vector<Value> optionValues(const State& state, Player player, std::vector<State>& unsolved) const;

    const Ruleset& ruleset_;
    const Job& job_;
    std::map<State, Value> solved_;
};

}  // namespace nimscope
