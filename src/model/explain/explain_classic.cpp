#include "model/explain/explain_classic.h"

#include "model/core/classic_argument.h"
#include "model/core/edits.h"
#include "model/explain/explain_proofs.h"
#include "model/notation/notation.h"
#include "model/solve/loopy/retreat_sums.h"

namespace nimscope {
namespace {

std::vector<Step> about(CellRef cell, std::vector<Step> steps) {
    for (Step& step : steps) {
        step.cells = {cell};
    }
    return steps;
}

Step moveStep(const Position& position, const SumMove& move, Message heading) {
    Step step = position[0].ruleset->as<ClassicArgument>()->stepAfter(*position[0].state, move.move);
    step.heading = std::move(heading);
    step.sentences.insert(step.sentences.begin(), phrase("Why", "%1.").with(describe(position, move)));
    step.cells = {cellOf(move)};
    step.move = move;
    return step;
}

// Returns nothing if the move wins. Throws Error if that is out of reach.
std::optional<Message> answerTo(const Analysis& analysis, Player mover, const SumMove& move, const Job& job) {
    const Position& position = analysis.position();
    try {
        const std::optional<Refutation> refutation = refutePromptly(position, mover, move, job);
        return refutation ? std::optional(refutation->answer) : std::nullopt;
    } catch (const Error& error) {
        if (analysis.untried(mover) > 0) {
            throw;
        }
        return phrase("Why", "It cannot be played here: %1.").with(error.cause());
    }
}

}  // namespace

std::vector<Step> classicStepsToValue(const Position& position, CellRef cell) {
    const Component& game = position[cell.component];
    const ClassicArgument* argument = game.ruleset->as<ClassicArgument>();
    return argument != nullptr ? about(cell, argument->stepsToValue(game.board().cellOf(*game.state, cell.cell)))
                               : std::vector<Step>();
}

std::vector<Step> explainClassic(const Analysis& analysis, Player mover, const Interest& interest, const Job& job) {
    const Position& position = analysis.position();
    const ClassicArgument* argument =
        position.cellCount() == 1 ? position[0].ruleset->as<ClassicArgument>() : nullptr;
    if (argument != nullptr && !position.hasValues() && !isRetreatSum(position)) {
        argument = position.convention() == Convention::Misere ? argument->underMisere() : nullptr;
    }
    if (argument == nullptr) {
        return {};
    }
    std::vector<Step> steps = about({}, argument->stepsToWinner(*position[0].state, nameOf(mover)));
    if (steps.empty()) {
        return steps;
    }
    const SumMoveSet& winning = analysis.winning(mover);
    std::optional<SumMove> good = interest.move;
    if (const std::optional<Message> answer =
            good && !winning.contains(*good) ? answerTo(analysis, mover, *good, job) : std::nullopt) {
        steps.push_back(moveStep(position, *std::exchange(good, {}), phrase("Why", "Why this move loses")));
        steps.back().sentences.push_back(*answer);
    }
    if (good || winning.count() > 0) {
        const SumMoveSet& preferred = analysis.best(mover).count() > 0 ? analysis.best(mover) : winning;
        steps.push_back(moveStep(position, good ? *good : preferred.at(0), phrase("Why", "A winning move")));
    } else if (const std::optional<SumMove> attempt =
                   analysis.isWhole() && !interest.move ? chooseMove(analysis, mover, job) : std::nullopt) {
        steps.push_back(moveStep(position, *attempt, phrase("Why", "Even the best try loses")));
        steps.back().sentences.push_back(answerTo(analysis, mover, *attempt, job).value());
    }
    return steps;
}

}  // namespace nimscope
