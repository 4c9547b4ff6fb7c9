#include "model/explain/explain_proofs.h"

#include "model/core/edits.h"
#include "model/explain/steps.h"
#include "model/notation/notation.h"
#include "model/solve/outcome/outcome_search.h"
#include "model/solve/proofs.h"
#include "model/solve/race.h"

namespace nimscope {
namespace {

std::optional<Refutation> refuteBySearch(const Position& position, Player mover, const SumMove& move,
                                         const Job& job) {
    const Position after = afterMove(position, move);
    const Player other = opponent(mover);
    const std::optional<SumMove> reply = OutcomeSearch(after, job).winningMove(other);
    if (!reply) {
        return std::nullopt;
    }
    return Refutation{
        reply, phrase("Why", "“%1” lets %2 win.").with(describe(position, move), nameOf(other)),
        phrase("Why", "%1 answers with “%2”, and wins.").with(nameOf(other), describe(after, *reply))};
}

Step outcomeStep(const Analysis& analysis, Player mover) {
    Step step{phrase("Why", "Who wins")};
    if (analysis.legal(mover).count() == 0) {
        step.sentences.push_back(phrase("Why", "%1 is to move but has no move, and so loses.").with(nameOf(mover)));
    } else {
        step.sentences.push_back(
            (analysis.result(mover) == Result::Win
                 ? phrase("Why", "%1 is to move, and wins: there is a move to which %2 has no winning reply.")
                 : phrase("Why", "%1 is to move, and loses: %2 has a winning reply to every move."))
                .with(nameOf(mover), nameOf(opponent(mover))));
    }
    return step;
}

Step winningStep(const Position& position, Player mover, const SumMove& move) {
    return {phrase("Why", "A winning move"),
            {phrase("Why", "%1.").with(describe(position, move)),
             phrase("Why", "%1 is then to move, and has no winning move.").with(nameOf(opponent(mover)))},
            cellsOf(position, move),
            {},
            move};
}

}  // namespace

std::vector<Step> explainProofs(const Analysis& analysis, Player mover, const Interest& interest, const Job& job) {
    std::vector<Step> steps{
        {phrase("Why", "Proved by search"),
         {phrase("Why", "The value of this position is not known, but who wins can be proved without it."),
          phrase("Why",
                 "The player to move wins if some move leaves the other a loss, and loses if every move "
                 "leaves the other a win. A search has followed that until each line of play was decided.")}},
        outcomeStep(analysis, mover)};
    const Position& position = analysis.position();
    const SumMoveSet& winning = analysis.winning(mover);
    std::optional<SumMove> good = interest.move;
    // A move that has not been tried yet is tried here.
    if (const std::optional<Refutation> refutation =
            good && !winning.contains(*good) ? refuteBySearch(position, mover, *good, job) : std::nullopt) {
        steps.push_back({phrase("Why", "Why this move loses"),
                         {refutation->leaves, refutation->answer},
                         cellsOf(position, *good),
                         {},
                         std::exchange(good, std::nullopt)});
    }
    if (good || winning.count() > 0) {
        steps.push_back(winningStep(position, mover, good ? *good : winning.at(0)));
    }
    return steps;
}

std::optional<Refutation> refutePromptly(const Position& position, Player mover, const SumMove& move,
                                         const Job& job) {
    const auto byValues = [&](const Job& own) { return refute(position, mover, move, own); };
    const auto bySearch = [&](const Job& own) { return refuteBySearch(position, mover, move, own); };
    return isWorthProving(position) ? race(byValues, bySearch, job) : byValues(job);
}

}  // namespace nimscope
