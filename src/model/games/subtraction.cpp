#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/games/heap_ruleset.h"
#include "model/games/registry.h"
#include "model/games/take_and_break.h"
#include "model/games/take_away_argument.h"

namespace nimscope {
namespace {

// A move takes any amount from 1 up to some limit.
class TakeAway final : public TakeAndBreak, public TakeAwayArgument {
public:
    TakeAway(Description description, const HeapRules& rules)
        : TakeAndBreak(std::move(description), rules), TakeAwayArgument(rules.leavingOne.back()) {
        offer<ClassicArgument>(this);
    }
};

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
        // Without braces, which a student in the first class has not met.
        .gist = phrase("Subtraction", "Take counters from one heap, in one of these amounts: %1.")
                    .with(userText(listedAmounts(amounts)))};
    const HeapRules rules{.leavingNone = amounts, .leavingOne = amounts, .leavingTwo = {}};
    if (amounts.back() == amounts.size()) {
        return intern(std::make_shared<TakeAway>(std::move(description), rules));
    }
    return intern(std::make_shared<TakeAndBreak>(std::move(description), rules));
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
