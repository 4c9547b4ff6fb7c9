#include "model/game/searched_ruleset.h"

#include "model/support/job_scope.h"

namespace nimscope {

void SearchedRuleset::keep(State state, std::shared_ptr<const Evaluation> evaluation) const {
    constexpr std::size_t mostWeight = 300'000;
    if (recentWeight_ > mostWeight) {
        older_ = std::exchange(recent_, {});
        recentWeight_ = 0;
    }
    recentWeight_ += state.size() + 1;
    for (const std::map<Move, Value>& changes : evaluation->changes) {
        for (const auto& [move, change] : changes) {
            recentWeight_ += 1 + (change.forms.empty() ? 0 : change.forms.front().form->nodes.size());
        }
    }
    recent_.emplace(std::move(state), std::move(evaluation));
}

std::shared_ptr<const SearchedRuleset::Evaluation> SearchedRuleset::knownEvaluation(StateView state) const {
    State key(state.begin(), state.end());
    const std::scoped_lock lock(mutex_);
    if (const auto known = recent_.find(key); known != recent_.end()) {
        return known->second;
    }
    const auto old = older_.find(key);
    std::shared_ptr<const Evaluation> evaluation = old != older_.end() ? old->second : nullptr;
    if (evaluation) {
        keep(std::move(key), evaluation);
    }
    return evaluation;
}

std::shared_ptr<const SearchedRuleset::Evaluation> SearchedRuleset::evaluationOf(StateView state,
                                                                                 const Job& job) const {
    std::shared_ptr<const Evaluation> evaluation = knownEvaluation(state);
    if (!evaluation) {
        const JobScope scope(job);
        evaluation = std::make_shared<const Evaluation>(evaluate(state));
        const std::scoped_lock lock(mutex_);
        keep({state.begin(), state.end()}, evaluation);
    }
    return evaluation;
}

std::optional<Value> SearchedRuleset::knownValue(StateView state, std::size_t /*cell*/) const {
    const std::shared_ptr<const Evaluation> evaluation = knownEvaluation(state);
    return evaluation ? std::optional(evaluation->value) : std::nullopt;
}

Value SearchedRuleset::value(StateView state, const Job& job) const { return evaluationOf(state, job)->value; }

Value SearchedRuleset::valueChange(StateView state, const Move& move) const {
    const std::shared_ptr<const Evaluation> evaluation = evaluationOf(state, {});
    return evaluation->changes[evaluation->changes[0].contains(move) ? 0 : 1].at(move);
}

MoveSet SearchedRuleset::winningMoves(const SharedState& state, Player player, const Value& sum,
                                      const Job& job) const {
    const JobScope scope(job);
    const std::shared_ptr<const Evaluation> evaluation = evaluationOf(*state, job);
    std::vector<Move> moves;
    for (const auto& [move, change] : evaluation->changes[indexOf(player)]) {
        JobScope::reportMemory(0);
        if (winsByLeaving(player, sum + change)) {
            moves.push_back(move);
        }
    }
    return MoveSet::fromList(cellsIn(shape(), *state), std::move(moves));
}

}  // namespace nimscope
