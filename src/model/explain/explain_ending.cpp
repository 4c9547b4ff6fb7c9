// Why, for a position whose games have no values to add up.
#include "model/core/edits.h"
#include "model/explain/steps.h"
#include "model/notation/notation.h"
#include "model/solve/exhaustive/rated_moves.h"

namespace nimscope {
namespace {

// A sentence on how play ends from a position, with that player to move.
Message prospectOf(const Analysis& analysis, Player mover) {
    const Verdict& verdict = analysis.verdict();
    const std::optional<Player> winner = verdict.winner(mover);
    if (verdict.scores) {
        const Wide score = (*verdict.scores)[indexOf(mover)];
        return winner ? phrase("Why", "With %1 to move, %2 ends %3 ahead.")
                            .with(nameOf(mover), nameOf(winner), score < 0 ? -score : score)
                      : phrase("Why", "With %1 to move, the totals end equal.").with(nameOf(mover));
    }
    if (analysis.legal(mover).count() == 0 && analysis.position().hasOwnEnding()) {
        return winner ? phrase("Why", "The game is over, and %1 has won.").with(nameOf(winner))
                      : phrase("Why", "The game is over, and it is a draw.");
    }
    if (analysis.legal(mover).count() == 0) {
        return (winner == mover ? phrase("Why", "%1 is to move but has no move, and so wins.")
                                : phrase("Why", "%1 is to move but has no move, and so loses."))
            .with(nameOf(mover));
    }
    if (!winner) {
        return phrase("Why", "%1 is to move. Neither player can force a win, so it is a draw.").with(nameOf(mover));
    }
    if (const std::optional<std::uint64_t> moves = verdict.movesToEnd[indexOf(mover)];
        moves && analysis.position().mayRepeat()) {
        return phrase("Why", "With %1 to move, %2 wins, and play ends by move %3 at the latest.")
            .with(nameOf(mover), nameOf(winner), *moves);
    }
    return (winner == mover ? phrase("Why", "%1 is to move, and wins.")
                            : phrase("Why", "%1 is to move, and loses."))
        .with(nameOf(mover));
}

Message whatItLeaves(const Position& position, const SumMove& move, const Analysis& after) {
    return after.worth().empty()
               ? phrase("Why", "%1.").with(describe(position, move))
               : phrase("Why", "“%1” leaves a position of %2.").with(describe(position, move), after.worth());
}

Message replyTo(const Analysis& after, Player other, const std::optional<SumMove>& reply) {
    if (!reply) {
        return prospectOf(after, other);
    }
    return (after.verdict().winner(other) ? phrase("Why", "%1 answers with “%2”, and wins.")
                                          : phrase("Why", "%1 answers with “%2”, and holds a draw."))
        .with(nameOf(other), describe(after.position(), *reply));
}

Step moveStep(const Analysis& analysis, Player mover, const SumMove& move, Message heading, const Job& job) {
    const Position& position = analysis.position();
    const Analysis after(afterMove(position, move), job);
    const Player other = opponent(mover);
    const bool refuted = !analysis.sound(mover).contains(move) && !position.hasScore();
    return {std::move(heading),
            {whatItLeaves(position, move, after),
             refuted ? replyTo(after, other, chooseMove(after, other, job)) : prospectOf(after, other)},
            cellsOf(position, move),
            {},
            move};
}

Message headingOfBest(Result result) {
    return std::array{phrase("Why", "A winning move"), phrase("Why", "Even the best try loses"),
                      phrase("Why", "A drawing move")}[static_cast<std::size_t>(result)];
}

std::vector<Step> methodOf(const Analysis& analysis, Player mover, std::optional<CellRef> cell, const Job& job) {
    const Position& position = analysis.position();
    if (position.hasScore()) {
        return explainScore(analysis, mover);
    }
    if (position.mayRepeat() && !position.hasOwnEnding()) {
        return explainLoopy(analysis, cell, job);
    }
    if (dynamic_cast<const RatedMoves*>(analysis.verdict().workings.get()) == nullptr) {
        return explainMisere(analysis, cell, job);
    }
    return {
        {phrase("Why", "Working backwards"),
         {phrase("Why", "The rules say who has won at each end of the game."),
          phrase("Why", "Before that, the player to move wins if some move leaves the other a loss, and loses if "
                        "every move leaves the other a win.")}}};
}

}  // namespace

std::vector<Step> explainScore(const Analysis& analysis, Player mover) {
    Step step{
        phrase("Why", "Working backwards"),
        {phrase("Why", "The score is Alice's total less Bob's. Alice picks the move that makes it highest at the "
                       "end, and Bob the one that makes it lowest."),
         phrase("Why",
                "That is known at the end of the game, and so, a move at a time, for each position before it.")}};
    if (const auto* rated = dynamic_cast<const RatedMoves*>(analysis.verdict().workings.get());
        rated != nullptr && rated->positions > 0) {
        step.sentences.push_back(
            phrase("Why", "The number of positions looked at here is %1.").with(rated->positions));
    }
    step.sentences.push_back(prospectOf(analysis, opponent(mover)));
    return {step};
}

std::vector<Step> explainEnding(const Analysis& analysis, Player mover, const Interest& interest, const Job& job) {
    std::vector<Step> steps = methodOf(analysis, mover, interest.cell, job);
    steps.push_back({phrase("Why", "Who wins"), {prospectOf(analysis, mover)}});
    const bool sound = interest.move && analysis.sound(mover).contains(*interest.move);
    const bool mistaken = interest.move && !sound && !analysis.best(mover).contains(*interest.move);
    if (mistaken) {
        steps.push_back(moveStep(analysis, mover, *interest.move, phrase("Why", "Where this move leads"), job));
    }
    if (const std::optional<SumMove> good =
            interest.move && !mistaken ? interest.move : chooseMove(analysis, mover, job)) {
        steps.push_back(
            moveStep(analysis, mover, *good, headingOfBest(analysis.verdict().results[indexOf(mover)]), job));
    }
    return steps;
}

std::optional<Refutation> refuteByEnding(const Position& position, Player mover, const SumMove& move,
                                         const Job& job) {
    const Analysis after(afterMove(position, move), job);
    const Player other = opponent(mover);
    const std::optional<Player> winner = after.verdict().winner(other);
    if (winner == mover || (!winner && judge(position, job).winner(mover) != mover)) {
        return std::nullopt;
    }
    const std::optional<SumMove> reply = chooseMove(after, other, job);
    return Refutation{reply, whatItLeaves(position, move, after), replyTo(after, other, reply), !winner};
}

}  // namespace nimscope
