#include "model/game/solver.h"

#include <algorithm>
#include <set>

namespace nimscope {
namespace {

void checkBudget(std::size_t used) {
    if (used > limits::searchedStates) {
        throw Error(
            Error::Kind::Limit,
            phrase("Solver", "the search would pass its limit of %1 positions").with(limits::searchedStates));
    }
}

// The best number among a player's options, and the nimbers that come with it.
struct BestOptions {
    std::optional<Number> number;
    std::set<std::uint64_t> nimbers;

    BestOptions(const std::vector<Value>& options, Player player) {
        for (const Value& option : options) {
            if (!number || (player == Player::Left ? option.number > *number : option.number < *number)) {
                number = option.number;
                nimbers.clear();
            }
            if (option.number == *number) {
                nimbers.insert(option.nimber.size);
            }
        }
    }

    [[nodiscard]] std::uint64_t mex() const {
        std::uint64_t gap = 0;
        while (nimbers.contains(gap)) {
            ++gap;
        }
        return gap;
    }

    // Whether some option is at least as good for `player` as x, which rules x out as the value.
    [[nodiscard]] bool reach(const Number& x, Player player) const {
        return number && (*number == x ? nimbers.contains(0) : (*number > x) == (player == Player::Left));
    }
};

Value fromOptions(const BestOptions& left, const BestOptions& right) {
    if (left.number && right.number && *left.number >= *right.number) {
        if (*left.number > *right.number || left.mex() != right.mex()) {
            throw Error(Error::Kind::Limit, phrase("Solver", "this game's value is not a number plus a nimber"));
        }
        return {*left.number, {left.mex()}};
    }
    // Walk down the tree of numbers to the simplest one that fits: by whole steps, then by halves.
    Number x;
    std::int64_t shift = 0;
    for (int previous = 0;;) {
        const int step =
            static_cast<int>(left.reach(x, Player::Left)) - static_cast<int>(right.reach(x, Player::Right));
        if (step == 0) {
            return {x, {}};
        }
        if (shift > 0 || step == -previous) {
            ++shift;
        }
        x = x + Number::fraction(step, shift);
        previous = step;
    }
}

}  // namespace

std::vector<Move> Solver::moves(StateView state, Player player) const {
    std::vector<Move> moves;
    ruleset_.forEachMove(state, player, [&](const Move& move) {
        moves.push_back(move);
        checkBudget(moves.size());
    });
    return moves;
}

std::vector<Value> Solver::optionValues(const State& state, Player player, std::vector<State>& unsolved) const {
    std::vector<Value> values;
    for (const Move& move : moves(state, player)) {
        State option = state;
        ruleset_.play(option, move);
        if (const auto known = solved_.find(option); known != solved_.end()) {
            values.push_back(known->second);
        } else {
            unsolved.push_back(std::move(option));
        }
    }
    return values;
}

Value Solver::value(StateView state) {
    const State root(state.begin(), state.end());
    std::vector<State> unsolved{root};  // a stack of our own, because a game may be very deep
    while (!unsolved.empty()) {
        const State current = unsolved.back();
        if (solved_.contains(current)) {
            unsolved.pop_back();
            continue;
        }
        const std::size_t waiting = unsolved.size();
        checkBudget(solved_.size() + waiting);
        job_.report(solved_.size(), limits::searchedStates);
        const std::vector<Value> left = optionValues(current, Player::Left, unsolved);
        const std::vector<Value> right =
            ruleset_.description().impartial ? left : optionValues(current, Player::Right, unsolved);
        if (unsolved.size() == waiting) {
            solved_.emplace(current, fromOptions({left, Player::Left}, {right, Player::Right}));
        }
    }
    return solved_.at(root);
}

}  // namespace nimscope
