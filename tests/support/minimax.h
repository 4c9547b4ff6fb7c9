#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/core/position.h"

namespace nimscope::test {

// The reference for every shortcut. It knows no values: only the moves, and that who cannot move loses.
class Minimax {
public:
    [[nodiscard]] static std::vector<SumMove> moves(const Position& position, Player player);

    [[nodiscard]] bool winsMovingFirst(const Position& position, Player player);
    [[nodiscard]] Outcome outcome(const Position& position);
    [[nodiscard]] std::vector<SumMove> winningMoves(const Position& position, Player player);

private:
    std::map<std::pair<std::string, Player>, bool> known_;
};

}  // namespace nimscope::test
