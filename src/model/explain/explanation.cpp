#include "model/explain/explanation.h"

#include "model/core/edits.h"
#include "model/explain/explain_classic.h"
#include "model/explain/explain_measures.h"
#include "model/explain/explain_proofs.h"
#include "model/explain/steps.h"
#include "model/notation/notation.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

Step outcomeStep(const Analysis& analysis, Player mover) {
    const Value& value = analysis.value();
    Step step{phrase("Why", "Who wins")};
    if (!value.isPlain()) {
        step.sentences = explainByStops(value, mover);
        return step;
    }
    if (value.number.sign() != 0) {
        step.sentences.push_back((value.number.sign() > 0
                                      ? phrase("Why", "The sum %1 is above 0, so Alice wins, whoever starts.")
                                      : phrase("Why", "The sum %1 is below 0, so Bob wins, whoever starts."))
                                     .with(brief(value.number)));
        if (!value.isNumber()) {
            step.sentences.push_back(
                phrase("Why", "The nimber %1 does not change that: any number but 0 outweighs every nimber.")
                    .with(brief(Value{{}, value.nimber})));
        }
        return step;
    }
    if (needsForms(analysis.position()) && !value.isNumber()) {
        step.sentences.push_back(
            phrase("Why",
                   "The sum is the nimber %1, which the player to move can bring to 0. %2 is to move, and wins.")
                .with(analysis.briefValue(), nameOf(mover)));
        return step;
    }
    if (!analysis.position().impartial() && !needsForms(analysis.position())) {
        step.sentences.push_back(phrase("Why", "The numbers add up to 0, so they favour neither player."));
    }
    if (!value.isComputed()) {
        step.sentences.push_back(
            phrase("Why", "Its SG value is too far out to compute, but it is not 0. %1 is to move, and wins.")
                .with(nameOf(mover)));
    } else if (!value.isNumber()) {
        step.sentences.push_back(
            phrase("Why", "The nim-sum %1 is not 0, so some move makes it 0. %2 is to move, and wins.")
                .with(value.nimber.size, nameOf(mover)));
    } else if (analysis.legal(mover).count() == 0) {
        step.sentences.push_back(phrase("Why", "%1 is to move but has no move, and so loses.").with(nameOf(mover)));
    } else {
        step.sentences.push_back(
            (isNim(analysis.position())
                 ? phrase("Why", "The nim-sum is 0, and every move spoils that. %1 is to move, and loses.")
                 : phrase("Why", "The value is 0, and every move spoils that. %1 is to move, and loses."))
                .with(nameOf(mover)));
    }
    return step;
}

// The nim-sum before the move, what leaves and what comes, and the nim-sum after it.
Ledger nimberLedger(const Analysis& analysis, const SumMove& move, Nimber change) {
    const Position& position = analysis.position();
    const auto* words = position[move.component].ruleset->as<Explained>();
    Explained::Terms terms = words != nullptr ? words->termsOf(position, move) : Explained::Terms();
    if (terms.empty()) {
        const Nimber was = cellValue(position, cellOf(move)).nimber;
        terms.emplace_back(phrase("Why", "%1 was").with(nameOf(position, cellOf(move))), was.size);
        terms.emplace_back(phrase("Why", "it becomes"), (was + change).size);
    }
    terms.emplace(terms.begin(), phrase("Why", "before"), analysis.value().nimber.size);
    terms.emplace_back(phrase("Why", "after"), (analysis.value().nimber + change).size);
    return binaryLedger(terms);
}

Step moveStep(const Analysis& analysis, Player mover, const SumMove& move, Message heading) {
    const Position& position = analysis.position();
    const Value change = valueChange(position, move);
    const Value after = analysis.valueAfter(move).settled();
    Step step{std::move(heading),
              {phrase("Why", "%1.").with(describe(position, move))},
              cellsOf(position, move),
              {},
              move};
    const bool computed = after.isComputed() && analysis.value().isComputed();
    if (!computed && position[move.component].ruleset->as<ClassicArgument>() != nullptr) {
        step.sentences.push_back(after.isNumber() ? phrase("Why", "That leaves %1.").with(brief(after))
                                                  : phrase("Why", "That leaves an SG value above 0."));
    } else if (!computed) {
        step.sentences.push_back(after.isNumber() ? phrase("Why", "That leaves a cold pair.")
                                                  : phrase("Why", "That leaves a pair that is not cold."));
    } else if (needsForms(position)) {
        step.sentences.push_back(phrase("Why", "That leaves %1.").with(brief(after)));
    } else if (change.isNumber()) {
        step.sentences.push_back(
            phrase("Why", "That gives away %1, and leaves %2.").with(brief(change.number.abs()), brief(after)));
        step.picture = Ledger{{{phrase("Why", "before"), analysis.briefValue()},
                               {phrase("Why", "the move"), brief(change)},
                               {phrase("Why", "after"), brief(after)}}};
    } else {
        step.picture = nimberLedger(analysis, move, change.nimber);
    }
    if (winsByLeaving(mover, after)) {
        step.sentences.push_back(
            after.outcome() == Outcome::Previous
                ? phrase("Why", "%1 must then move from the value 0, and loses.").with(nameOf(opponent(mover)))
                : phrase("Why", "The sum still favours %1.").with(nameOf(mover)));
    }
    return step;
}

Step refutationStep(const Analysis& analysis, Player mover, const SumMove& move, Message heading, const Job& job) {
    Step step = moveStep(analysis, mover, move, std::move(heading));
    try {
        step.sentences.push_back(refute(analysis.position(), mover, move, job)->answer);
    } catch (const Error& error) {
        step.sentences.push_back(phrase("Why", "It cannot be played here: %1.").with(error.cause()));
    }
    return step;
}

}  // namespace

std::vector<CellRef> cellsOf(const Position& position, const SumMove& move) {
    std::vector<CellRef> cells;
    for (const std::size_t cell : position[move.component].board().cellsOf(move.move)) {
        cells.push_back({move.component, cell});
    }
    return cells;
}

std::optional<Refutation> refute(const Position& position, Player mover, const SumMove& move, const Job& job) {
    const JobScope scope(job);
    if (!position.hasValues()) {
        return refuteByEnding(position, mover, move, job);
    }
    const Analysis after(afterMove(position, move), job);
    const Player other = opponent(mover);
    if (after.winning(other).count() == 0) {
        return std::nullopt;
    }
    const SumMove reply = *chooseMove(after, other, job);
    return Refutation{
        reply,
        (isNim(position)
             ? phrase("Why", "“%1” leaves the nim-sum %2.")
                   .with(describe(position, move), after.value().nimber.size)
             : phrase("Why", "“%1” leaves the value %2.").with(describe(position, move), after.briefValue())),
        phrase("Why", "%1 refutes it with “%2”, which leaves %3.")
            .with(nameOf(other), describe(after.position(), reply), brief(after.valueAfter(reply)))};
}

std::vector<Step> explain(const Analysis& analysis, Player mover, const Interest& interest, const Job& job) {
    const JobScope scope(job);
    if (std::vector<Step> classic = explainClassic(analysis, mover, interest, job); !classic.empty()) {
        return classic;
    }
    if (!analysis.isWhole()) {
        return explainProofs(analysis, mover, interest, job);
    }
    if (!analysis.position().hasValues()) {
        return explainEnding(analysis, mover, interest, job);
    }
    const SumMoveSet& winning = analysis.winning(mover);
    const bool losing = interest.move && !winning.contains(*interest.move);
    std::optional<SumMove> good = losing ? std::nullopt : interest.move;
    if (!good && winning.count() > 0) {
        good = winning.at(0);
    }
    std::vector<Step> steps = explainValue(analysis, !interest.cell && good ? cellOf(*good) : interest.cell, job);
    steps.push_back(outcomeStep(analysis, mover));
    if (losing) {
        steps.push_back(refutationStep(analysis, mover, *interest.move, phrase("Why", "Why this move loses"), job));
    }
    if (good) {
        steps.push_back(moveStep(analysis, mover, *good, phrase("Why", "A winning move")));
        if (needsForms(analysis.position())) {
            std::ranges::move(remarksOnHottest(analysis, mover, *good, job),
                              std::back_inserter(steps.back().sentences));
        }
    } else if (const std::optional<SumMove> attempt = losing ? std::nullopt : chooseMove(analysis, mover, job)) {
        steps.push_back(refutationStep(analysis, mover, *attempt, phrase("Why", "Even the best try loses"), job));
    }
    return steps;
}

}  // namespace nimscope
