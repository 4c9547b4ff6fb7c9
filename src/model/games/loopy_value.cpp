#include "model/games/loopy_value.h"

#include "model/boards/loop/loop.h"
#include "model/games/registry.h"
#include "model/values/loopy/loopy_text.h"

namespace nimscope {
namespace {

using loopy::Game;

std::size_t countOptions(const Game& game, Player player) {
    const std::optional<Value>& value = game.nodes.front().value;
    return value ? value->options(player).size() : game.options(0, player).size();
}

Game after(const Game& game, const Move& move) {
    const auto [list, index] = choiceOf(move);
    const std::optional<Value>& value = game.nodes.front().value;
    return value ? Game::of(value->options(bothPlayers.at(list)).at(index))
                 : loopy::startingAt(game, game.options(0, bothPlayers.at(list)).at(index));
}

Description describeLoopyValue() {
    return {
        .name = "loopy",
        .board = std::make_shared<Loop>(),
        .impartial = false,
        .title = phrase("Loopy", "A loopy value"),
        .rules = {phrase("Loopy",
                         "In {A | B}, Alice may move to A, and Bob to B. The option “pass” is a move that leaves "
                         "the value as it is."),
                  phrase("Loopy",
                         "Only Alice may pass in “on”, only Bob in “off”, and both in “dud”. In “over”, Alice "
                         "may move to 0 and Bob may pass. In “under”, it is the other way round."),
                  phrase("Loopy",
                         "A letter before a brace names that position, so that a move can lead back to it.")},
        .example = Loop::encode(Game::over()),
        .endings = {{Convention::Normal, {}}},
        .plainValue = true,
        .gist = phrase("Loopy", "Move to one of your options, or pass if that is one of them."),
        .cycles = true};
}

class LoopyValue final : public Ruleset {
public:
    LoopyValue() : Ruleset(describeLoopyValue()) {}

    void forEachMove(StateView state, Player player, const MoveVisitor& visit) const override {
        const std::size_t moves = countOptions(Loop::decode(state), player);
        for (Count index = 0; index < moves; ++index) {
            visit(moveOf(0, Choice{indexOf(player), index}));
        }
    }

    void play(State& state, const Move& move) const override {
        state = Loop::encode(after(Loop::decode(state), move));
    }

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t /*number*/) const override {
        const Game game = Loop::decode(state);
        const Game next = after(game, move);
        return next == game ? phrase("Loopy", "Pass in %1").with(loopy::brief(game))
                            : phrase("Value", "Move from %1 to %2").with(loopy::brief(game), loopy::brief(next));
    }

    [[nodiscard]] std::string spell(StateView state, const Move& move) const override {
        return "to " + loopy::toText(after(Loop::decode(state), move));
    }

    // Each position has a move to the next and the last to the first, so there is always a cycle.
    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        const auto count = static_cast<loopy::Id>(random.between(1, size));
        Game game;
        game.nodes.resize(count);
        for (loopy::Id id = 0; id < count; ++id) {
            const std::size_t side = random.between(0, 1);
            game.nodes[id].options[side].push_back((id + 1) % count);
            if (random.between(0, 3) > 0) {
                const loopy::Id exit =
                    game.append(Game::of({Number(Wide{random.between(0, 2)} - 1), {random.between(0, 1)}}));
                game.nodes[id].options[1 - side].push_back(exit);
            }
        }
        return Loop::encode(loopy::tidied(game));
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        const Game game = Loop::decode(tried.state);
        return countOptions(game, tried.player) > 0
                   ? Ruleset::whyIllegal(tried)
                   : phrase("Value", "%1 has no move in %2.").with(tried.name, loopy::brief(game));
    }
};

}  // namespace

SharedRuleset makeLoopyValue() {
    static const SharedRuleset instance = std::make_shared<LoopyValue>();
    return instance;
}

Component loopyComponent(const Game& game) {
    const std::optional<Value>& value = game.nodes.front().value;
    return value ? valueComponent(*value) : Component(makeLoopyValue(), Loop::encode(game));
}

}  // namespace nimscope
