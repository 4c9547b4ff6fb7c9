#include "model/solve/loopy/retreat_sums.h"

#include <algorithm>

#include "model/core/retreats.h"
#include "model/solve/normal/sums.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

struct RetreatWorkings final : Workings {
    Verdict byValues;
};

class RetreatSolver final : public Solver {
public:
    [[nodiscard]] Verdict judge(const Position& position, const Job& job) const override {
        const auto workings = std::make_shared<RetreatWorkings>();
        workings->byValues = normalSolver().judge(position, job);
        const Value value = workings->byValues.value.value().settled();
        return {.results = workings->byValues.results,
                .value = {},
                .summary = phrase("Caption", "value %1").with(brief(value)),
                .loopyValue = toTextIfPossible(value),
                .workings = workings};
    }

    [[nodiscard]] SumMoveSet winningMoves(const Position& position, const Verdict& verdict, Player player,
                                          const Job& job) const override {
        return normalSolver().winningMoves(position, byValues(verdict), player, job);
    }

    [[nodiscard]] SumMoveSet bestMoves(const Position& position, const Verdict& verdict, Player player,
                                       const Job& job) const override {
        SumMoveSet best;
        const Value& sum = byValues(verdict).value.value();
        for (std::size_t index = 0; index < position.components().size() && verdict.winner(player) == player;
             ++index) {
            stepThrough(position, index, job);
            const Component& game = position[index];
            MoveSet winning =
                normal::winningMoves(*game.ruleset, game.state, game.roleOf(player), game.signedValue(sum), job);
            best.append(
                index, game.ruleset->as<Retreats>() != nullptr ? advancesAmong(winning, game) : std::move(winning));
        }
        return best;
    }

private:
    static const Verdict& byValues(const Verdict& verdict) {
        return static_cast<const RetreatWorkings&>(*verdict.workings).byValues;
    }

    static MoveSet advancesAmong(const MoveSet& moves, const Component& game) {
        std::vector<Move> advances;
        for (MoveCount index = 0; index < moves.count(); ++index) {
            if (const Move move = moves.at(index); !game.ruleset->as<Retreats>()->isRetreat(*game.state, move)) {
                advances.push_back(move);
            }
        }
        return MoveSet::fromList(game.cellCount(), std::move(advances));
    }
};

}  // namespace

bool isRetreatSum(const Position& position) {
    return position.mayRepeat() && position.convention() == Convention::Normal && !position.hasScore() &&
           !position.hasOwnEnding() && std::ranges::all_of(position.rulesets(), [](const SharedRuleset& game) {
               return !game->description().cycles || game->as<Retreats>() != nullptr;
           });
}

const Solver& retreatSolver() {
    static const RetreatSolver solver;
    return solver;
}

}  // namespace nimscope
