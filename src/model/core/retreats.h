#pragma once

#include "model/core/ruleset.h"

namespace nimscope {

// A game whose play repeats only through retreats, each of which the other player can undo, and for which each
// player has only so much room. In any sum under normal play it is then worth what it would be without them. It
// offers that through Values and Wins.
struct Retreats : Interface {
    [[nodiscard]] virtual bool isRetreat(StateView state, const Move& move) const = 0;
};

}  // namespace nimscope
