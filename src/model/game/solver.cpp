#include "model/game/solver.h"

#include "model/support/job_scope.h"

namespace nimscope {
namespace {

void checkBudget(std::size_t used) {
    if (used > limits::searchedStates) {
        throw Error(
            Error::Kind::Limit,
            phrase("Solver", "the search would pass its limit of %1 positions").with(limits::searchedStates));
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
    const JobScope scope(job_);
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
            solved_.emplace(current, Value::fromOptions(left, right));
        }
    }
    return solved_.at(root);
}

}  // namespace nimscope
