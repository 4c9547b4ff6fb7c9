#include <algorithm>

#include "model/boards/counts/prizes.h"
#include "model/games/registry.h"

namespace nimscope {
namespace {

bool isTaken(Count coin) { return prizeOf(coin).owner.has_value(); }

class Ends final : public Offering<Ruleset, Scored> {
public:
    Ends()
        : Offering(
              {.name = "ends",
               .board = std::make_shared<Prizes>(),
               .impartial = false,
               .title = phrase("Ends", "Coins in a row"),
               .rules = {phrase("Ends", "Take the coin at either end of the row, and gain its points.")},
               .example = {4, 9, 2, 1, 7, 3},
               .endings = {{Convention::Normal,
                            phrase("Ends",
                                   "When the coins are gone, the larger total wins. Equal totals are a draw.")}}}) {
    }

    void forEachMove(StateView coins, Player player, const MoveVisitor& visit) const override {
        const auto first = static_cast<std::size_t>(std::ranges::find_if_not(coins, isTaken) - coins.begin());
        const auto end =
            static_cast<std::size_t>(coins.rend() - std::find_if_not(coins.rbegin(), coins.rend(), isTaken));
        if (first < end) {
            visit(taking(first, player));
        }
        if (first + 1 < end) {
            visit(taking(end - 1, player));
        }
    }

    void play(State& coins, const Move& move) const override {
        coins[move.cell] = codeOf({coins[move.cell], takerOf(move)});
    }

    [[nodiscard]] Message describe(StateView coins, const Move& move, std::size_t /*number*/) const override {
        const bool leftmost = std::ranges::all_of(coins.first(move.cell), isTaken);
        return (leftmost ? phrase("Ends", "Take the %1 on the left") : phrase("Ends", "Take the %1 on the right"))
            .with(coins[move.cell]);
    }

    [[nodiscard]] std::string spell(StateView /*coins*/, const Move& move) const override {
        return "take " + std::to_string(move.cell + 1);
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        return isTaken(tried.state[tried.move.cell])
                   ? phrase("Ends", "That coin has been taken.")
                   : phrase("Ends", "Only a coin at one end of the row can be taken.");
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State coins(random.between(1, 2) + (2 * Count{size}));
        std::ranges::generate(coins, [&] { return random.between(1, 9); });
        return coins;
    }

    [[nodiscard]] Wide lead(StateView coins) const override {
        Wide lead = 0;
        for (const Count coin : coins) {
            lead += isTaken(coin) ? Wide{prizeOf(coin).points} * direction(*prizeOf(coin).owner) : 0;
        }
        return lead;
    }

    void clearLead(State& coins) const override { std::erase_if(coins, isTaken); }
};

}  // namespace

SharedRuleset makeEnds() { return std::make_shared<Ends>(); }

}  // namespace nimscope
