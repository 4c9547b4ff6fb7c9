#include "model/solve/outcome/impartial_boards.h"

#include "model/solve/outcome/prover.h"
#include "model/solve/search/grid_regions.h"

namespace nimscope {

SearchedRuleset::Evaluation evaluateImpartialBoard(const Ruleset& game, StateView state, const Job& job) {
    const JobScope scope(job);
    Prover prover(job.budget());
    const auto nimberOf = [&](StateView grid) {
        JobScope::check();
        Nimber sum;
        for (BoardSearches::Part& part : game.as<BoardSearches>()->partsOf(grid)) {
            sum = sum + prover.nimberOf({&game, std::move(part)});
        }
        return sum;
    };
    const auto evaluateRegion = [&](StateView region) {
        SearchedRuleset::Evaluation evaluation;
        evaluation.value.nimber = nimberOf(region);
        for (const Move& move : listMoves(game, region, Player::Left)) {
            State after(region.begin(), region.end());
            game.play(after, move);
            evaluation.changes[0][move].nimber = evaluation.value.nimber + nimberOf(after);
        }
        evaluation.changes[1] = evaluation.changes[0];
        return evaluation;
    };
    return evaluateByRegions(game, state, evaluateRegion, job);
}

}  // namespace nimscope
