#include "cli/proved_analysis.h"

#include <fmt/format.h>

#include "cli/console.h"
#include "cli/json.h"
#include "model/notation/notation.h"
#include "model/values/value_text.h"

namespace nimscope::cli {
namespace {

Json sideOf(const Analysis& analysis, Player player, Count moveLimit) {
    const Position& position = analysis.position();
    const SumMoveSet& winning = analysis.winning(player);
    const MoveCount untried = analysis.untried(player);
    Json side{{"winning_move_count", untried == 0 ? Json(toDecimal(winning.count())) : Json()},
              {"winning_moves", Json::array()},
              {"result", wordFor(analysis.result(player).value())}};
    for (const SumMove& move : winning.page(0, moveLimit)) {
        side["winning_moves"].push_back(
            {{"component", position.termOf(cellOf(move))}, {"move", spell(position, move)}});
    }
    if (untried > 0 && analysis.numbersMoves()) {
        side["untried_move_count"] = toDecimal(untried);
    }
    return side;
}

void printMoves(const Analysis& analysis, Player player, std::string_view who, Count moveLimit) {
    const SumMoveSet& winning = analysis.winning(player);
    const MoveCount untried = analysis.untried(player);
    if (untried > 0 && winning.count() == 0) {
        return print(fmt::format("winning moves for {}: one exists, but none has been found\n", who));
    }
    print(untried == 0
              ? fmt::format("winning moves for {}: {}\n", who, winning.count())
              : fmt::format("winning moves for {}: at least {} ({} not tried)\n", who, winning.count(), untried));
    for (const SumMove& move : winning.page(0, moveLimit)) {
        print(fmt::format("  {}\n", inEnglish(describe(analysis.position(), move))));
    }
    if (winning.count() > moveLimit) {
        print(fmt::format("  ... and {} more (see --limit)\n", winning.count() - moveLimit));
    }
}

}  // namespace

void printProvedAnalysis(const Analysis& analysis, const Error& failure, Count moveLimit, Output output) {
    printNote(userText(
        fmt::format("the value is out of reach: {}{}", failure.what(),
                    failure.kind() == Error::Kind::Budget ? " (--seconds and --megabytes allow more)" : "")));
    if (output == Output::Json) {
        print(laidOut({{"value", nullptr},
                       {"outcome", std::string{toLetter(analysis.outcome())}},
                       {"left", sideOf(analysis, Player::Left, moveLimit)},
                       {"right", sideOf(analysis, Player::Right, moveLimit)}}) +
              '\n');
        return;
    }
    print(fmt::format("value: out of reach\noutcome: {} - {}\n", toLetter(analysis.outcome()),
                      inEnglish(describe(analysis.verdict()))));
    if (analysis.position().impartial()) {
        printMoves(analysis, Player::Left, "either player", moveLimit);
    } else {
        printMoves(analysis, Player::Left, "Alice (Left)", moveLimit);
        printMoves(analysis, Player::Right, "Bob (Right)", moveLimit);
    }
}

}  // namespace nimscope::cli
