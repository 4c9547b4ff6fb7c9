#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/games/heap_ruleset.h"
#include "model/games/registry.h"
#include "model/games/take_and_break.h"

namespace nimscope {
namespace {

SharedRuleset subtractionGame(const std::vector<Count>& amounts) {
    Description description{
        .name = "subtraction",
        .title = phrase("Subtraction", "Subtraction game %1").with(briefAmounts(amounts)),
        .rules = {phrase("Subtraction", "On your turn, take counters from one heap. The amount must be one of: %1.")
                      .with(userText(fmt::format("{}", fmt::join(amounts, ", "))))},
        .example = {5, 8, 11},
        .parameters = Parameters{fmt::format("{}", fmt::join(amounts, ",")),
                                 phrase("Subtraction", "Subtraction game"), phrase("Subtraction", "Amounts"),
                                 [](Scanner& scanner) { return subtractionGame(readAmounts(scanner)); }},
        .gist = phrase("Subtraction", "Take counters from one heap, in an amount from %1.")
                    .with(briefAmounts(amounts))};
    return intern(std::make_shared<TakeAndBreak>(
        std::move(description), HeapRules{.leavingNone = amounts, .leavingOne = amounts, .leavingTwo = {}}));
}

}  // namespace

SharedRuleset makeSubtraction() { return subtractionGame({1, 3, 4}); }

SharedRuleset makeSquares() {
    HeapRules rules;
    rules.takesSquares = true;
    return std::make_shared<TakeAndBreak>(
        Description{
            .name = "squares",
            .title = phrase("Subtraction", "Subtract a square"),
            .rules = {phrase("Subtraction",
                             "On your turn, take a square number of counters from one heap: 1, 4, 9, 16, …")},
            .example = {6, 9, 13},
            .gist = phrase("Subtraction", "Take 1, 4, 9, 16 or another square number of counters from one heap.")},
        rules);
}

}  // namespace nimscope
