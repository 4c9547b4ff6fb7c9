#include "model/explain/hints.h"

#include <algorithm>

#include "model/core/classic_argument.h"
#include "model/core/edits.h"
#include "model/explain/explain_proofs.h"
#include "model/explain/steps.h"
#include "model/notation/notation.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

using Hints = std::vector<std::vector<Message>>;

// A sum of games, and not one row or board.
bool hasParts(const Position& position) {
    return position.hasValues() && position.cellCount() > 1 &&
           std::ranges::none_of(position.rulesets(),
                                [](const SharedRuleset& game) { return game->board().isRow(); });
}

Message whereToStart(const Position& position) {
    if (position.hasScore()) {
        return phrase("Hint",
                      "Start from the end: find who ends ahead when one move is left, then two, and so on.");
    }
    if (position.hasOwnEnding()) {
        return phrase("Hint", "Start from the end: find the positions in which the rules name a winner.");
    }
    return position.convention() == Convention::Misere
               ? phrase("Hint", "Start from the end: here a player who has no move has won.")
               : phrase("Hint", "Start from the end: a player who has no move has lost.");
}

Hints hintsOnMarks(const Exercise& exercise, const Job& job) {
    const GameGraph graph = positionsToMark(exercise, job);
    Hints hints{{whereToStart(exercise.position)}, {ruleOfMarks(exercise.position)}};
    const auto lost = std::ranges::count(graph.nodes, Outcome::Previous,
                                         [](const GameGraph::Node& node) { return node.verdict.outcome(); });
    if (lost < std::ssize(graph.nodes) && (lost > 0 || !exercise.position.impartial())) {
        hints.push_back(
            {phrase("Hint", "The mark P goes on %1 of the %2 positions.").with(lost, graph.nodes.size())});
    }
    return hints;
}

// A classic argument opens with its idea, and comes to this position only later.
std::optional<Message> classicIdea(const Exercise& exercise) {
    const Position& position = exercise.position;
    const ClassicArgument* argument = position.cellCount() == 1 && position.convention() == Convention::Normal
                                          ? position[0].ruleset->as<ClassicArgument>()
                                          : nullptr;
    if (argument == nullptr) {
        return std::nullopt;
    }
    const std::vector<Step> steps = exercise.question == Question::FindValue
                                        ? argument->stepsToValue(*position[0].state)
                                        : argument->stepsToWinner(*position[0].state, nameOf(exercise.mover));
    if (steps.empty()) {
        return std::nullopt;
    }
    return phrase("Hint", "%1. %2").with(steps.front().heading, steps.front().sentences.front());
}

// The method that suits the position, and the value of one part to check one's work by.
void addMethod(Hints& hints, const Exercise& exercise, const Job& job) {
    const Position& position = exercise.position;
    if (const std::optional<Message> idea = classicIdea(exercise)) {
        hints.push_back({*idea});
    } else if (position.hasValues() && isNim(position)) {
        hints.push_back({phrase(
            "Hint",
            "Write the heaps in binary, one below the other, and see which columns have an odd number of ones.")});
    } else if (hasParts(position)) {
        hints.push_back({position.impartial()
                             ? phrase("Hint", "Find the SG value of each part alone, and then take their nim-sum.")
                             : phrase("Hint", "Find the value of each part alone, and then add them up.")});
        const JobScope scope(job);
        hints.push_back({phrase("Hint", "By itself, %1 has the value %2.")
                             .with(nameOf(position, CellRef()), brief(cellValue(position, CellRef()).settled()))});
    }
}

void addOption(Hints& hints, const Exercise& exercise, const Analysis& analysis, const Job& job) {
    const SumMoveSet& legal = analysis.legal(exercise.mover);
    if (legal.count() > 1 && exercise.position.hasValues()) {
        const JobScope scope(job);
        const SumMove move = legal.at(legal.count() / 2);
        hints.push_back({phrase("Hint", "%1's move “%2” leaves the value %3.")
                             .with(nameOf(exercise.mover), describe(exercise.position, move),
                                   brief(analysis.valueAfter(move).settled()))});
    }
}

// With only two moves, to rule one out would be to name the other.
void ruleOutMove(Hints& hints, const Exercise& exercise, const Analysis& analysis, const Job& job) {
    constexpr std::size_t mostTried = 8;
    const SumMoveSet& legal = analysis.legal(exercise.mover);
    if (legal.count() <= (asksForMoves(exercise.question) ? 2 : 1)) {
        return;
    }
    for (const SumMove& move : legal.page(0, mostTried)) {
        if (const std::optional<Refutation> refutation =
                analysis.sound(exercise.mover).contains(move)
                    ? std::nullopt
                    : refutePromptly(exercise.position, exercise.mover, move, job)) {
            hints.push_back({phrase("Hint", "Here is one move to rule out."),
                             inPlainWords(*refutation, exercise.position, exercise.mover, move)});
            return;
        }
    }
}

void narrowDown(Hints& hints, const Exercise& exercise, const Analysis& analysis) {
    const SumMoveSet& winning = analysis.winning(exercise.mover);
    const SumMoveSet& legal = analysis.legal(exercise.mover);
    if (winning.count() == 0 || winning.count() == legal.count() || analysis.untried(exercise.mover) > 0) {
        return;
    }
    hints.push_back({phrase("Hint", "Winning moves: %1 out of %2.").with(winning.count(), legal.count())});
    // The place must leave a choice of moves, and rule some out.
    const CellRef cell = cellOf(winning.at(0));
    if (const MoveCount there = legal.countIn(cell.component, cell.cell);
        there > winning.countIn(cell.component, cell.cell) && there < legal.count()) {
        hints.push_back({phrase("Hint", "There is a winning move in %1.").with(nameOf(exercise.position, cell))});
    }
}

}  // namespace

Hints hintsFor(const Exercise& exercise, const Analysis& analysis, bool plain, const Job& job) {
    const Position& position = exercise.position;
    if (asksForMarks(exercise.question)) {
        return hintsOnMarks(exercise, job);
    }
    Hints hints;
    if (exercise.question == Question::FindValue) {
        hints.push_back(
            {position.impartial()
                 ? phrase("Hint", "The SG value is the least of 0, 1, 2, … that no move leads to.")
                 : phrase("Hint", "Find the best value that Alice can move to, and the best for Bob. The "
                                  "position's value is {Alice's | Bob's}, made as simple as it can be.")});
    } else {
        hints.push_back(
            {whereToStart(position),
             phrase("Hint", "A move wins if it leaves a position that the other player, moving next, loses.")});
    }
    if (analysis.isWhole() && (!plain || exercise.question == Question::FindValue)) {
        addMethod(hints, exercise, job);
    }
    if (exercise.question != Question::FindValue) {
        ruleOutMove(hints, exercise, analysis, job);
    } else if (analysis.isWhole()) {
        addOption(hints, exercise, analysis, job);
    }
    if (asksForMoves(exercise.question)) {
        narrowDown(hints, exercise, analysis);
    }
    return hints;
}

Message ruleOfMarks(const Position& position) {
    if (!position.impartial() || position.hasScore()) {
        return phrase("Hint",
                      "Ask twice who wins: if Alice starts, and if Bob starts. L is Alice both times, R is Bob "
                      "both times, N is whoever starts, and P is whoever does not.");
    }
    return position.mayRepeat()
               ? phrase("Hint", "A position is N if some move leads to a P, and P if every move leads to an N. "
                                "Those that are left at the end are D.")
               : phrase("Hint", "A position is N if some move leads to a P, and P if every move leads to an N.");
}

Message inPlainWords(const Refutation& refutation, const Position& position, Player mover, const SumMove& move) {
    const Message played = describe(position, move);
    const Message other = nameOf(opponent(mover));
    if (!refutation.reply) {
        return refutation.draws ? phrase("Hint", "“%1” ends the game in a draw.").with(played)
                                : phrase("Hint", "“%1” ends the game, and %2 wins.").with(played, other);
    }
    return (refutation.draws ? phrase("Hint", "After “%1”, %2 can hold a draw with “%3”.")
                             : phrase("Hint", "After “%1”, %2 answers with “%3”, and can then force a win."))
        .with(played, other, describe(afterMove(position, move), *refutation.reply));
}

Message whyNotValueOf(const Analysis& analysis, std::string_view answer, const Job& job) {
    const Position& position = analysis.position();
    const Position typed = parsePosition(answer, job);
    if (!analysis.isWhole() || !position.hasValues() || !typed.hasValues()) {
        return {};
    }
    const JobScope scope(job);
    if (position.impartial()) {
        const Value guess = Analysis(typed, job).value();
        const Nimber truth = analysis.value().nimber;
        const bool isWhole = toText(typed).find_first_not_of("0123456789") == std::string::npos;
        if (!isWhole && guess != Value{{}, guess.nimber}) {
            return phrase(
                "Hint", "Both players have the same moves here, so the answer is an SG value: 0, 1, 2 and so on.");
        }
        return (isWhole ? guess.number < Number(truth.size) : guess.nimber.size < truth.size)
                   ? phrase("Hint", "Some move leads to that value, and a move always changes the value.")
                   : phrase("Hint", "That would need a move to each smaller value, and one of those is missing.");
    }
    const std::partial_ordering order = compareAny(position, typed, job);
    if (order == std::partial_ordering::unordered) {
        return phrase("Hint", "Take that away from this position, and whoever starts wins. If they were equal, "
                              "whoever starts would lose.");
    }
    return std::is_gt(order)
               ? phrase("Hint", "The position is better than that for Alice, so its value is greater.")
               : phrase("Hint", "The position is better than that for Bob, so its value is less.");
}

}  // namespace nimscope
