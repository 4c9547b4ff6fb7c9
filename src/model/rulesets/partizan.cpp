#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "model/rulesets/registry.h"
#include "model/search/partizan_heaps.h"
#include "model/support/job_scope.h"
#include "model/text/amounts.h"

namespace nimscope {
namespace {

using Amounts = std::array<std::vector<Count>, 2>;

Description describePartizan(const Amounts& amounts) {
    const auto listed = [](const std::vector<Count>& set) {
        return userText(fmt::format("{{{}}}", fmt::join(set, ", ")));
    };
    return {.name = "partizan",
            .shape = Shape::Heaps,
            .impartial = false,
            .title = phrase("Partizan", "Partizan subtraction %1 against %2")
                         .with(briefAmounts(amounts[0]), briefAmounts(amounts[1])),
            .rules = {phrase("Partizan",
                             "On your turn, take counters from one heap. Alice (Left) takes an amount in %1, "
                             "and Bob (Right) an amount in %2.")
                          .with(listed(amounts[0]), listed(amounts[1])),
                      phrase("Coins", "Who cannot move loses.")},
            .example = {4, 6},
            .tableStart = 0,
            .parameters =
                Parameters{fmt::format("{}|{}", fmt::join(amounts[0], ","), fmt::join(amounts[1], ",")),
                           phrase("Partizan", "Partizan subtraction"), phrase("Partizan", "Alice's | Bob's")}};
}

class Partizan final : public Ruleset {
public:
    explicit Partizan(const Amounts& amounts) : Ruleset(describePartizan(amounts)), heaps_(amounts) {}

    [[nodiscard]] SharedRuleset withParameters(Scanner& scanner) const override {
        const auto readSet = [&] { return scanner.atDigit() ? readAmounts(scanner) : std::vector<Count>(); };
        Amounts amounts{readSet()};
        scanner.expect(U'|');
        amounts[1] = readSet();
        return intern(std::make_shared<Partizan>(amounts));
    }

    void forEachMove(StateView heaps, Player player, const std::function<void(const Move&)>& visit) const override {
        for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
            for (const Count amount : heaps_.amounts(player)) {
                if (amount <= heaps[heap]) {
                    visit({heap, 0, amount});
                }
            }
        }
    }

    void play(State& heaps, const Move& move) const override { heaps[move.cell] -= move.b; }

    [[nodiscard]] Message describe(StateView heaps, const Move& move, std::size_t number) const override {
        return phrase("Heaps", "Heap %1: take %2, leave %3").with(number, move.b, heaps[move.cell] - move.b);
    }

    [[nodiscard]] std::string spell(StateView /*heaps*/, const Move& move) const override {
        return fmt::format("take {} from {}", move.b, move.cell);
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State heaps(size);
        std::ranges::generate(heaps, [&] { return random.between(2, 6 + size); });
        return heaps;
    }

    [[nodiscard]] bool isQuick(StateView heaps) const override {
        return heaps.size() <= 4 && std::ranges::max(heaps) <= 30;
    }

    [[nodiscard]] std::optional<Value> knownValue(StateView heaps, std::size_t heap) const override {
        return heaps_.known(heaps[heap]);
    }

    [[nodiscard]] Value value(StateView heaps, const Job& job) const override {
        const JobScope scope(job);
        ValueSum sum;
        for (const Count heap : heaps) {
            sum.add(heaps_.at(heap, job));
        }
        return std::move(sum).total(job);
    }

    [[nodiscard]] Value valueChange(StateView heaps, const Move& move) const override {
        return heaps_.at(heaps[move.cell] - move.b, {}) - heaps_.at(heaps[move.cell], {});
    }

    [[nodiscard]] Message whyIllegal(StateView /*heaps*/, Player player, const Move& /*move*/,
                                     const Message& name) const override {
        return phrase("Partizan", "%1 must take an amount in %2 here.")
            .with(name, briefAmounts(heaps_.amounts(player)));
    }

    [[nodiscard]] std::optional<Family> family(StateView /*heaps*/) const override {
        return Family{phrase("Partizan", "A heap of n"), 0, 16, [](Count n) { return State{n}; }};
    }

private:
    PartizanHeaps heaps_;
};

}  // namespace

SharedRuleset makePartizan() { return intern(std::make_shared<Partizan>(Amounts{{{1, 3}, {2, 3}}})); }

}  // namespace nimscope
