#include "support/minimax.h"

#include <algorithm>

#include "model/core/edits.h"
#include "model/notation/notation.h"

namespace nimscope::test {

std::vector<SumMove> Minimax::moves(const Position& position, Player player) {
    std::vector<SumMove> moves;
    for (std::size_t index = 0; index < position.components().size(); ++index) {
        const Component& component = position[index];
        component.ruleset->forEachMove(*component.state, component.roleOf(player),
                                       [&](const Move& move) { moves.push_back({index, move}); });
    }
    std::ranges::sort(moves);
    return moves;
}

bool Minimax::winsMovingFirst(const Position& position, Player player) {
    const std::pair key(toText(position), player);
    if (const auto known = known_.find(key); known != known_.end()) {
        return known->second;
    }
    return known_[key] = std::ranges::any_of(moves(position, player), [&](const SumMove& move) {
               return !winsMovingFirst(afterMove(position, move), opponent(player));
           });
}

Outcome Minimax::outcome(const Position& position) {
    const bool left = winsMovingFirst(position, Player::Left);
    if (left == winsMovingFirst(position, Player::Right)) {
        return left ? Outcome::Next : Outcome::Previous;
    }
    return left ? Outcome::Left : Outcome::Right;
}

std::vector<SumMove> Minimax::winningMoves(const Position& position, Player player) {
    std::vector<SumMove> winning = moves(position, player);
    std::erase_if(
        winning, [&](const SumMove& move) { return winsMovingFirst(afterMove(position, move), opponent(player)); });
    return winning;
}

}  // namespace nimscope::test
