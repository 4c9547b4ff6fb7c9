#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/rulesets/registry.h"
#include "model/rulesets/take_and_break.h"
#include "model/text/amounts.h"

namespace nimscope {
namespace {

Description describeSubtraction(const std::vector<Count>& amounts) {
    return {
        .name = "subtraction",
        .shape = Shape::Heaps,
        .impartial = true,
        .title = phrase("Subtraction", "Subtraction game %1").with(briefAmounts(amounts)),
        .rules = {phrase("Subtraction", "On your turn, take counters from one heap. The amount must be one of: %1.")
                      .with(userText(fmt::format("{}", fmt::join(amounts, ", ")))),
                  sameMovesRule()},
        .example = {5, 8, 11},
        .tableStart = 0,
        .parameters = Parameters{fmt::format("{}", fmt::join(amounts, ",")),
                                 phrase("Subtraction", "Subtraction game"), phrase("Subtraction", "Amounts")}};
}

class Subtraction final : public TakeAndBreak {
public:
    explicit Subtraction(const std::vector<Count>& amounts)
        : TakeAndBreak(describeSubtraction(amounts),
                       {.leavingNone = amounts, .leavingOne = amounts, .leavingTwo = {}}) {}

    [[nodiscard]] SharedRuleset withParameters(Scanner& scanner) const override {
        return intern(std::make_shared<Subtraction>(readAmounts(scanner)));
    }
};

}  // namespace

SharedRuleset makeSubtraction() { return intern(std::make_shared<Subtraction>(std::vector<Count>{1, 3, 4})); }

SharedRuleset makeSquares() {
    HeapRules rules;
    rules.takesSquares = true;
    return std::make_shared<TakeAndBreak>(
        Description{
            .name = "squares",
            .shape = Shape::Heaps,
            .impartial = true,
            .title = phrase("Subtraction", "Subtract a square"),
            .rules = {phrase("Subtraction",
                             "On your turn, take a square number of counters from one heap: 1, 4, 9, 16, …"),
                      sameMovesRule()},
            .example = {6, 9, 13},
            .tableStart = 0},
        rules);
}

}  // namespace nimscope
