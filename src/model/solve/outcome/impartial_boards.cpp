#include "model/solve/outcome/impartial_boards.h"

#include "model/solve/outcome/prover.h"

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
    SearchedRuleset::Evaluation evaluation;
    const GridView whole(state);
    const std::vector<Regions::Region> regions = game.as<Regions>()->regionsOf(state);
    // A move changes one region, so each is taken alone on an otherwise dead board.
    for (const Regions::Region& region : regions) {
        State alone = makeGrid(whole.rows(), whole.columns(), 0);
        for (const std::size_t square : region) {
            setSquare(alone, square, whole[square]);
        }
        const Nimber before = nimberOf(alone);
        evaluation.parts.push_back({{}, before});
        evaluation.value.nimber = evaluation.value.nimber + before;
        for (const Move& move : listMoves(game, alone, Player::Left)) {
            State after = alone;
            game.play(after, move);
            evaluation.changes[0][move] = {{}, before + nimberOf(after)};
        }
    }
    evaluation.changes[1] = evaluation.changes[0];
    return evaluation;
}

}  // namespace nimscope
