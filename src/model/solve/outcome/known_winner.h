#pragma once

#include "model/core/position.h"

namespace nimscope {

// What a theorem says of an impartial game that is played alone. It may know that the mover wins, and no move.
struct KnownWinner {
    bool moverWins = false;
    std::optional<Move> move = {};
};

// A game with such theorems, for states whose values are slow to find or out of reach. They answer at once.
struct WinnerTheorems : Interface {
    [[nodiscard]] virtual std::optional<KnownWinner> knownWinner(StateView state) const = 0;
};

[[nodiscard]] inline std::optional<KnownWinner> knownWinnerOf(const Position& position) {
    const auto* theorems = position.components().size() == 1 && position.hasValues()
                               ? position[0].ruleset->as<WinnerTheorems>()
                               : nullptr;
    return theorems != nullptr ? theorems->knownWinner(*position[0].state) : std::nullopt;
}

}  // namespace nimscope
