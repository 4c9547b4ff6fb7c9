#pragma once

#include "model/solve/solver.h"

namespace nimscope {

// A move, with how it ends for the player who makes it.
struct RatedMove {
    SumMove move;
    Result result = Result::Draw;
    std::optional<std::uint64_t> movesToEnd = {};  // counting this one
    std::optional<Wide> score = {};                // Left's total less Right's at the end
};

// Returns what a final score, Left's total less Right's, means for a player.
[[nodiscard]] Result resultOf(Wide score, Player player);

// The workings of a solver that has tried every move.
struct RatedMoves : Workings {
    std::array<std::vector<RatedMove>, 2> moves;  // Left's and Right's, in order
    std::size_t positions = 0;                    // that it looked at, or 0 if it did not count

    // Null if the verdict has other workings.
    [[nodiscard]] static const RatedMove* find(const Verdict& verdict, Player player, const SumMove& move);
};

// The base of a solver whose judge() leaves such workings.
class RatingSolver : public Solver {
public:
    [[nodiscard]] SumMoveSet winningMoves(const Position& position, const Verdict& verdict, Player player,
                                          const Job& job) const override;
    [[nodiscard]] SumMoveSet drawingMoves(const Position& position, const Verdict& verdict, Player player,
                                          const Job& job) const override;
    [[nodiscard]] SumMoveSet bestMoves(const Position& position, const Verdict& verdict, Player player,
                                       const Job& job) const override;
};

// The moves must be in order.
[[nodiscard]] SumMoveSet setOf(const Position& position, std::span<const SumMove> moves);

}  // namespace nimscope
