#include <fmt/format.h>

#include "model/game/ruleset.h"
#include "model/rulesets/stones_math.h"
#include "model/support/search.h"

namespace nimscope {
namespace {

Description describeStones() {
    return {
        .name = "stones",
        .shape = Shape::Piles,
        .impartial = true,
        .title = phrase("Stones", "A funny stone game"),
        .rules = {phrase("Stones", "Piles of stones stand in a row, numbered from 0."),
                  phrase("Stones",
                         "On your turn, take one stone from a pile, and put two new stones into piles to its "
                         "right. Both may go into the same pile."),
                  phrase("Stones",
                         "Both players have the same moves. Who cannot move loses: that happens when every stone "
                         "is in the last pile.")},
        .example = {3, 0, 2, 1, 4, 1, 0, 2},
        .tableStart = 0,
    };
}

constexpr std::uint64_t triangle(std::uint64_t n) { return n * (n + 1) / 2; }

class Stones final : public ImpartialRuleset {
public:
    Stones() : ImpartialRuleset(describeStones()) {}

    void forEachMove(StateView piles, Player /*player*/,
                     const std::function<void(const Move&)>& visit) const override {
        for (std::size_t i = 0; i < piles.size(); ++i) {
            for (std::size_t j = i + 1; j < piles.size() && piles[i] > 0; ++j) {
                for (std::size_t k = j; k < piles.size(); ++k) {
                    visit({i, j, k});
                }
            }
        }
    }

    void play(State& piles, const Move& move) const override {
        --piles[move.cell];
        for (const Count target : {move.a, move.b}) {
            if (++piles[target] > limits::count) {
                throw Error(Error::Kind::Limit, countTooLarge());
            }
        }
    }

    [[nodiscard]] Message describe(StateView /*piles*/, const Move& move, std::size_t number) const override {
        if (move.a == move.b) {
            return phrase("Stones", "Pile %1 → twice into pile %2").with(number, move.a);
        }
        return phrase("Stones", "Pile %1 → piles %2 and %3").with(number, move.a, move.b);
    }

    [[nodiscard]] std::string spell(StateView /*piles*/, const Move& move) const override {
        return fmt::format("{} {} {}", move.cell, move.a, move.b);
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State piles((2 * size) + random.between(1, 2));
        for (Count& count : piles) {
            count = random.between(0, size + 1);
        }
        return piles;
    }

    [[nodiscard]] Value value(StateView piles, const Job& /*job*/) const override {
        return {{}, {stones::nimSum(piles)}};
    }

    [[nodiscard]] Value valueChange(StateView piles, const Move& move) const override {
        return cellValue(piles, move.cell) + cellValue(piles, move.a) + cellValue(piles, move.b);
    }

    [[nodiscard]] Value cellValue(StateView piles, std::size_t pile) const override {
        return {{}, {stones::grundy(piles.size() - 1 - pile)}};
    }

    [[nodiscard]] std::vector<Message> introduce(StateView piles, std::size_t pile,
                                                 std::size_t number) const override {
        return {phrase("Stones",
                       "No stone ever affects another, so each is a game of its own, and the row is their sum."),
                phrase("Stones", "A stone's game depends only on how many piles lie to its right. To the right of "
                                 "pile %1 there are %2.")
                    .with(number, piles.size() - 1 - pile)};
    }

    [[nodiscard]] Message whyIllegal(StateView piles, Player /*player*/, const Move& move,
                                     const Message& /*name*/) const override {
        if (piles[move.cell] == 0) {
            return phrase("Stones", "Pile %1 is empty, so there is no stone to take.").with(move.cell);
        }
        if (move.cell + 1 == piles.size()) {
            return phrase("Stones", "A stone in the last pile cannot move: there is no pile to its right.");
        }
        return phrase("Stones", "Both new stones must go into piles to the right of pile %1, in the same row.")
            .with(move.cell);
    }

    [[nodiscard]] const Sequence* sequence() const override {
        static const FormulaSequence byRank(stones::grundy);
        return &byRank;
    }

    [[nodiscard]] MoveSet legalMoves(const SharedState& piles, Player /*player*/, const Job& job) const override {
        const std::size_t last = piles->size() - 1;
        const auto countIn = [piles, last](std::size_t pile) {
            return MoveCount{(*piles)[pile] == 0 ? 0 : triangle(last - pile)};
        };
        // Counted from the end, the moves whose nearer target has rank r come after triangle(r) others.
        const auto moveIn = [last](std::size_t pile, MoveCount index) {
            const std::uint64_t fromEnd = triangle(last - pile) - 1 - static_cast<std::uint64_t>(index);
            const std::uint64_t rank =
                countLeading(last - pile, [&](std::uint64_t r) { return triangle(r + 1) <= fromEnd; });
            return Move{pile, last - rank, last - (fromEnd - triangle(rank))};
        };
        return {piles->size(), countIn, moveIn, job};
    }

protected:
    [[nodiscard]] MoveSet movesChangingValueBy(const SharedState& piles, Nimber change,
                                               const Job& job) const override {
        const auto from = [size = piles->size(), change](std::size_t pile) {
            return stones::MovesFromPile(pile, size, change.size);
        };
        return {
            piles->size(),
            [piles, from](std::size_t pile) { return MoveCount{(*piles)[pile] == 0 ? 0 : from(pile).count()}; },
            [from](std::size_t pile, MoveCount index) { return from(pile).at(static_cast<std::uint64_t>(index)); },
            job};
    }
};

}  // namespace

SharedRuleset makeStones() { return std::make_shared<Stones>(); }

}  // namespace nimscope
