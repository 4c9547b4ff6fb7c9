#pragma once

#include "model/core/position.h"

namespace nimscope {

// Works out who wins under one Convention. solverOf() in analysis.cpp lists them. Each function may take long, and
// throw Error at a limit.
class Solver : public Interface {
public:
    [[nodiscard]] virtual Verdict judge(const Position& position, const Job& job) const = 0;
    // `verdict` is what judge() gave for this position, and says that `player` wins by starting.
    [[nodiscard]] virtual SumMoveSet winningMoves(const Position& position, const Verdict& verdict, Player player,
                                                  const Job& job) const = 0;
    // Likewise, where the verdict is a draw if `player` starts.
    [[nodiscard]] virtual SumMoveSet drawingMoves(const Position& /*position*/, const Verdict& /*verdict*/,
                                                  Player /*player*/, const Job& /*job*/) const {
        return {};
    }
    // Returns those of the winning moves that make progress, where others might lead in a circle; the longest
    // defence; or the moves to the best score. Nothing means that any winning or drawing move will do.
    [[nodiscard]] virtual SumMoveSet bestMoves(const Position& /*position*/, const Verdict& /*verdict*/,
                                               Player /*player*/, const Job& /*job*/) const {
        return {};
    }
};

[[nodiscard]] inline Error ownEndingInSum(const Ruleset& game) {
    return badInput(phrase("Solver", "the rules of %1 say who wins the whole game, so it cannot be part of a sum")
                        .with(userText(game.description().name)));
}

// Marks the next game of a sum. One game answers for its own time, and a sum of many must also answer for them all.
inline void stepThrough(const Position& position, std::size_t index, const Job& job) {
    job.step(index, position.components().size());
    if (index % 256 == 255) {
        JobScope::checkTime();
    }
}

}  // namespace nimscope
