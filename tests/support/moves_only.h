#pragma once

#include "model/solve/normal/values.h"

namespace nimscope::test {

// A game's moves, and none of its shortcuts.
class MovesOnly final : public Ruleset {
public:
    explicit MovesOnly(const Ruleset& game) : Ruleset(game.description()), game_(game) {}

    void forEachMove(StateView state, Player player, const MoveVisitor& visit) const override {
        game_.forEachMove(state, player, visit);
    }
    void play(State& state, const Move& move) const override { game_.play(state, move); }
    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t number) const override {
        return game_.describe(state, move, number);
    }
    [[nodiscard]] std::string spell(StateView state, const Move& move) const override {
        return game_.spell(state, move);
    }
    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        return game_.randomState(random, size);
    }

private:
    const Ruleset& game_;
};

inline std::optional<Number> bestOptionByTrial(const Ruleset& game, StateView state, std::size_t cell,
                                               Player player) {
    std::optional<Number> best;
    for (const Move& move : listMoves(game, state, player)) {
        if (move.cell == cell) {
            const Number option =
                (normal::cellValue(game, state, cell) + normal::valueChange(game, state, move)).settled().number;
            best = !best || (option > *best) == (player == Player::Left) ? option : *best;
        }
    }
    return best;
}

}  // namespace nimscope::test
