#include "model/solve/search/searched_ruleset.h"

#include "model/support/job.h"

namespace nimscope {

std::shared_ptr<const SearchedRuleset::Evaluation> SearchedRuleset::knownEvaluation(StateView state) const {
    return evaluations_.find({state.begin(), state.end()});
}

std::shared_ptr<const SearchedRuleset::Evaluation> SearchedRuleset::evaluationOf(StateView state,
                                                                                 const Job& job) const {
    if (std::shared_ptr<const Evaluation> known = knownEvaluation(state)) {
        return known;
    }
    const JobScope scope(job);
    Evaluation evaluation = evaluate(state, job);
    std::size_t weight = state.size();
    for (const std::map<Move, Value>& changes : evaluation.changes) {
        for (const auto& [move, change] : changes) {
            weight += 1 + (change.forms.empty() ? 0 : change.forms.front().form->nodes.size());
        }
    }
    return evaluations_.keep({state.begin(), state.end()}, std::move(evaluation), weight);
}

std::optional<Value> SearchedRuleset::knownValue(StateView state, std::size_t /*cell*/) const {
    const std::shared_ptr<const Evaluation> evaluation = knownEvaluation(state);
    return evaluation ? std::optional(evaluation->value) : std::nullopt;
}

Value SearchedRuleset::value(StateView state, const Job& job) const { return evaluationOf(state, job)->value; }

Value SearchedRuleset::valueChange(StateView state, const Move& move) const {
    const std::shared_ptr<const Evaluation> evaluation = evaluationOf(state, {});
    const std::map<Move, Value>& changes = evaluation->changes[evaluation->changes[0].contains(move) ? 0 : 1];
    if (!changes.contains(move)) {
        throw badInput(phrase("Document", "this move is not legal"));
    }
    return changes.at(move);
}

MoveSet SearchedRuleset::winningMoves(const SharedState& state, Player player, const Value& sum,
                                      const Job& job) const {
    const JobScope scope(job);
    const std::shared_ptr<const Evaluation> evaluation = evaluationOf(*state, job);
    std::vector<Move> moves;
    for (const auto& [move, change] : evaluation->changes[indexOf(player)]) {
        JobScope::check();
        if (winsByLeaving(player, sum + change)) {
            moves.push_back(move);
        }
    }
    return MoveSet::fromList(board().cellsIn(*state), std::move(moves));
}

}  // namespace nimscope
