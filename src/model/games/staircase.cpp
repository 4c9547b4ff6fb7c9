#include <fmt/format.h>

#include "model/boards/lineup/stack_rows.h"
#include "model/games/disguised_nim.h"

namespace nimscope {
namespace {

// Heap h is stair 2h + 1.
class Staircase final : public LoweringNim {
public:
    Staircase()
        : LoweringNim(
              {.name = "staircase",
               .board = std::make_shared<Stairs>(),
               .title = phrase("Staircase", "Staircase Nim"),
               .rules = {phrase("Staircase", "Coins lie on stairs. On your turn, move one or more coins from one "
                                             "stair to the stair below it. Those on stair 0 stay there.")},
               .example = {0, 2, 1, 4, 3},
               .genre = Genre::Disguised,
               .gist = phrase("Staircase", "Move any number of coins from one stair to the stair below it.")}) {}

    void play(State& stairs, const Move& move) const override {
        const auto [from, amount] = loweringOf(move);
        if (stairs[from - 1] + amount > limits::count) {
            throw pastLimit(countTooLarge());
        }
        stairs[from] -= amount;
        stairs[from - 1] += amount;
    }

    [[nodiscard]] Message describe(StateView /*stairs*/, const Move& move, std::size_t /*number*/) const override {
        return phrase("Staircase", "Stair %1: move %2 down").with(loweringOf(move).from, loweringOf(move).amount);
    }

    [[nodiscard]] std::string spell(StateView /*stairs*/, const Move& move) const override {
        return fmt::format("move {} from {}", loweringOf(move).amount, loweringOf(move).from);
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State stairs((2 * size) + 2);
        for (Count& coins : std::span(stairs).subspan(1)) {
            coins = random.between(0, size == 1 ? 2 : 7);
        }
        return stairs;
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        const Count from = loweringOf(tried.move).from;
        if (from == 0 || from >= tried.state.size()) {
            return phrase("Staircase", "Coins on stair 0 are at the bottom, and stay there.");
        }
        return tried.state[from] == 0
                   ? phrase("Illegal", "There is nothing to take there.")
                   : phrase("Illegal", "A move takes at least 1, and there are only %1.").with(tried.state[from]);
    }

protected:
    [[nodiscard]] State heapsOf(StateView stairs) const override {
        State heaps;
        for (std::size_t stair = 1; stair < stairs.size(); stair += 2) {
            heaps.push_back(stairs[stair]);
        }
        return heaps;
    }

    [[nodiscard]] Message nameOfHeap(StateView /*stairs*/, std::size_t heap) const override {
        return phrase("Staircase", "stair %1").with((2 * heap) + 1);
    }

    [[nodiscard]] std::vector<Lever> leversOf(StateView stairs) const override {
        std::vector<Lever> levers;
        for (std::size_t stair = 1; stair < stairs.size(); ++stair) {
            levers.push_back({stair, stairs[stair], (stair - 1) / 2, stair % 2 == 0});
        }
        return levers;
    }

    [[nodiscard]] std::vector<Step> unmask(StateView stairs) const override {
        Step heaps{phrase("Staircase", "The Nim on the odd stairs"),
                   {phrase("Staircase", "Look only at stairs 1, 3, 5 and so on. Each is a heap of Nim: to move "
                                        "coins down from it is to take them from that heap.")}};
        if (const StateView shown = stairs.first(std::min(stairs.size(), widestPicture - 2));
            std::ranges::max(shown) < 1000) {
            heaps.picture = pictureOf(shown, shown.size() < stairs.size());
        }
        return {
            std::move(heaps),
            {phrase("Staircase", "The even stairs do not help"),
             {phrase("Staircase", "A move from an even stair adds coins to a heap. The other player moves the "
                                  "same coins down once more, and the heaps are as they were."),
              phrase("Staircase", "Coins only go down, so that cannot go on for ever. Who wins the Nim wins the "
                                  "game.")}}};
    }

private:
    static Tableau pictureOf(StateView stairs, bool goesOn) {
        using enum Tableau::Look;
        Tableau picture{.rows = {{{phrase("Staircase", "stair"), Label}}, {{phrase("Staircase", "coins"), Label}}},
                        .caption = phrase("Staircase", "boxed: the heaps of Nim")};
        for (std::size_t stair = 0; stair < stairs.size(); ++stair) {
            picture.rows[0].push_back({math(std::to_string(stair)), Label});
            picture.rows[1].push_back({math(std::to_string(stairs[stair])), stair % 2 == 1 ? Lit : Plain});
        }
        if (goesOn) {
            picture.rows[0].push_back({userText("…"), Label});
        }
        return picture;
    }
};

}  // namespace

SharedRuleset makeStaircase() { return std::make_shared<Staircase>(); }

}  // namespace nimscope
