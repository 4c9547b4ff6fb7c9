#pragma once

#include "model/scripts/script_values.h"
#include "model/solve/solver.h"

namespace nimscope {

// Judges a position that is one scripted game and has no value: one under misère play, or with cycles, a score or
// an ending of its own. It searches the script's own states, which is far quicker than going by its Moves.
class ScriptEndings final : public Solver {
public:
    explicit ScriptEndings(const ScriptValues& values) : values_(values) {}

    [[nodiscard]] Verdict judge(const Position& position, const Job& job) const override;
    [[nodiscard]] SumMoveSet winningMoves(const Position& position, const Verdict& verdict, Player player,
                                          const Job& job) const override;
    [[nodiscard]] SumMoveSet drawingMoves(const Position& position, const Verdict& verdict, Player player,
                                          const Job& job) const override;
    [[nodiscard]] SumMoveSet bestMoves(const Position& position, const Verdict& verdict, Player player,
                                       const Job& job) const override;

private:
    const ScriptValues& values_;
};

}  // namespace nimscope
