#pragma once

#include "model/core/position.h"
#include "model/public/nimscope/game.h"
#include "model/public/standard_errors.h"

namespace nimscope::own {
class OptionList;
}

// What the installed types hold. In this namespace Value, Position and the like are those types, and the model's
// own are spelled in full. An object without data is the default one, so that one which has been moved from is too.
namespace nimscope::cgt {

struct Value::Data {
    nimscope::Value value;
};

struct Position::Data {
    nimscope::Position position;
};

struct Move::Data {
    nimscope::Position position;
    Player player;
    SumMove move;
};

struct Moves::Data {
    nimscope::Position position;
    Player player;
    SumMoveSet moves;
};

struct Game::Data {
    SharedRuleset ruleset;
};

struct Options::Data {
    own::OptionList& list;
};

// The one way between the installed types and the model's.
struct detail::Access {
    [[nodiscard]] static std::stop_token stopOf(const Canceller& canceller);
    [[nodiscard]] static Job jobOf(const Budget& budget);

    [[nodiscard]] static const nimscope::Value& inner(const Value& value);
    [[nodiscard]] static const nimscope::Position& inner(const Position& position);
    [[nodiscard]] static const Move::Data& inner(const Move& move) { return *move.data_; }
    [[nodiscard]] static const SharedRuleset& inner(const Game& game) { return game.data_->ruleset; }

    [[nodiscard]] static Value outer(nimscope::Value value);
    [[nodiscard]] static Position outer(nimscope::Position position);
    [[nodiscard]] static Move outer(const nimscope::Position& position, Player player, const SumMove& move);
    [[nodiscard]] static Moves outer(const nimscope::Position& position, Player player, SumMoveSet moves);

    // Calls `fill` with Options that add to the list.
    static void withOptions(own::OptionList& list, const auto& fill) {
        Options::Data data{list};
        Options options(data);
        fill(options);
    }
};
using detail::Access;

[[nodiscard]] constexpr nimscope::Player innerPlayer(Player player) {
    return player == Player::Left ? nimscope::Player::Left : nimscope::Player::Right;
}

[[nodiscard]] constexpr Player outerPlayer(nimscope::Player player) {
    return player == nimscope::Player::Left ? Player::Left : Player::Right;
}

// Runs one call of the interface. `work` is given the job, which is also the thread's JobScope.
template <typename Work>
auto underBudget(const Budget& budget, const Work& work) {
    return withStandardErrors([&] {
        const Job job = Access::jobOf(budget);
        const JobScope scope(job);
        job.report(0, 1);
        return work(job);
    });
}

}  // namespace nimscope::cgt
