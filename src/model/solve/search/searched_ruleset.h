#pragma once

#include "model/core/ruleset.h"
#include "model/support/recent_results.h"

namespace nimscope {

// The base of a ruleset whose values take a search. One search finds a state's value and those of all its
// options. The latest results are kept, so that a board or a list of moves can have them at once.
class SearchedRuleset : public Offering<Ruleset, Values, SlowValues, Wins> {
public:
    struct Evaluation {
        Value value;
        // What each legal move adds to the value, for Left and for Right.
        std::array<std::map<Move, Value>, 2> changes;
        std::vector<Value> parts;  // of a state that falls into independent parts
    };

    using Offering::Offering;

    // Null if the state has not been searched lately.
    [[nodiscard]] std::shared_ptr<const Evaluation> knownEvaluation(StateView state) const;

    [[nodiscard]] std::optional<Value> knownValue(StateView state, std::size_t cell) const override;
    [[nodiscard]] Value value(StateView state, const Job& job) const override;
    [[nodiscard]] Value valueChange(StateView state, const Move& move) const override;
    [[nodiscard]] MoveSet winningMoves(const SharedState& state, Player player, const Value& sum,
                                       const Job& job) const override;

protected:
    [[nodiscard]] virtual Evaluation evaluate(StateView state, const Job& job) const = 0;

private:
    [[nodiscard]] std::shared_ptr<const Evaluation> evaluationOf(StateView state, const Job& job) const;

    RecentResults<State, Evaluation> evaluations_;
};

}  // namespace nimscope
