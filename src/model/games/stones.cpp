#include <fmt/format.h>

#include "model/core/position.h"
#include "model/games/stones_math.h"
#include "model/solve/misere/tame.h"
#include "model/support/search.h"

namespace nimscope {
namespace {

Description describeStones() {
    return {
        .name = "stones",
        .board = std::make_shared<Piles>(),
        .title = phrase("Stones", "A funny stone game"),
        .rules = {phrase("Stones", "Piles of stones stand in a row, numbered from 0."),
                  phrase("Stones",
                         "On your turn, take one stone from a pile, and put two new stones into piles to its "
                         "right. Both may go into the same pile.")},
        .example = {3, 0, 2, 1, 4, 1, 0, 2},
        .tableStart = 0,
        .stateOfRow = [](std::int64_t rank) { return rowWithOne(static_cast<Count>(rank) + 1, 0); },
        .endings = {{Convention::Normal,
                     phrase(
                         "Stones",
                         "Both players have the same moves. Who cannot move loses: that happens when every stone "
                         "is in the last pile.")}},
        .genre = Genre::Featured,
        .gist = phrase("Stones", "Take one stone from a pile, and put two new stones into piles to its right.")};
}

std::uint64_t grundyAt(StateView piles, std::size_t pile) { return stones::grundy(piles.size() - 1 - pile); }

constexpr std::uint64_t triangle(std::uint64_t n) { return n * (n + 1) / 2; }

class Stones final : public Offering<Ruleset, Values, NimberMoves, Explained>, public misere::AlwaysTame {
public:
    Stones() : Offering(describeStones()) { offer<Sequence>(&byRank_); }

    void forEachMove(StateView piles, Player /*player*/, const MoveVisitor& visit) const override {
        for (std::size_t i = 0; i < piles.size(); ++i) {
            for (std::size_t j = i + 1; j < piles.size() && piles[i] > 0; ++j) {
                for (std::size_t k = j; k < piles.size(); ++k) {
                    visit(moveOf(Sowing{i, j, k}));
                }
            }
        }
    }

    void play(State& piles, const Move& move) const override {
        --piles[move.cell];
        for (const Count target : {sowingOf(move).near, sowingOf(move).far}) {
            if (++piles[target] > limits::count) {
                throw pastLimit(countTooLarge());
            }
        }
    }

    [[nodiscard]] Message describe(StateView /*piles*/, const Move& move, std::size_t number) const override {
        if (sowingOf(move).near == sowingOf(move).far) {
            return phrase("Stones", "Pile %1 → twice into pile %2").with(number, sowingOf(move).near);
        }
        return phrase("Stones", "Pile %1 → piles %2 and %3").with(number, sowingOf(move).near, sowingOf(move).far);
    }

    [[nodiscard]] std::string spell(StateView /*piles*/, const Move& move) const override {
        return fmt::format("{} {} {}", move.cell, sowingOf(move).near, sowingOf(move).far);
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

    // A stone in the last pile but one is a heap of 1. Any earlier one can move to both fickle values, 0 and 1, so
    // its mex is the same under either ending, and it is firm. Only "none, one or more" matters of their number.
    [[nodiscard]] misere::TameSum tameSumOf(StateView piles) const override {
        Count firm = 0;
        for (std::size_t pile = 0; pile + 2 < piles.size() && firm < 2; ++pile) {
            firm += piles[pile];
        }
        return {stones::nimSum(piles), std::min<Count>(firm, 2)};
    }

    [[nodiscard]] Value valueChange(StateView piles, const Move& move) const override {
        const auto [from, near, far] = sowingOf(move);
        return {{}, {grundyAt(piles, from) ^ grundyAt(piles, near) ^ grundyAt(piles, far)}};
    }

    [[nodiscard]] Argument argue(const Example& example) const override {
        const Message stone = phrase("Why", "a stone in %1").with(example.name);
        return {
            {phrase("Stones",
                    "No stone ever affects another, so each is a game of its own, and the row is their sum."),
             phrase("Stones",
                    "A stone's game depends only on how many piles lie to its right. Pile %1 has %2 there.")
                 .with(example.number, example.state.size() - 1 - example.cell)},
            phrase("Why", "A stone is a game"),
            stone,
            {phrase("Why", "Each move of %1 leaves two stones, worth the xor of their SG values.").with(stone)}};
    }

    [[nodiscard]] std::optional<Argument> beforeNimSum(bool anyLeft) const override {
        return Argument{
            {phrase("Why", "Two stones in one pile cancel: whatever one player does with the first, the other "
                           "copies with the second."),
             anyLeft ? phrase("Why", "So only the odd piles count, with one stone each.")
                     : phrase("Why", "Every pile is even, so nothing is left.")},
            phrase("Why", "Pairs cancel")};
    }

    [[nodiscard]] Terms termsOf(const Position& position, const SumMove& move) const override {
        Terms terms;
        for (const std::size_t pile : board().cellsOf(move.move)) {
            terms.emplace_back((terms.empty() ? phrase("Why", "from %1") : phrase("Why", "to %1"))
                                   .with(nameOf(position, {move.component, pile})),
                               grundyAt(*position[move.component].state, pile));
        }
        return terms;
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        if (tried.state[tried.move.cell] == 0) {
            return phrase("Stones", "Pile %1 is empty, so there is no stone to take.").with(tried.move.cell);
        }
        if (tried.move.cell + 1 == tried.state.size()) {
            return phrase("Stones", "A stone in the last pile cannot move: there is no pile to its right.");
        }
        return phrase("Stones", "Both new stones must go into piles to the right of pile %1, in the same row.")
            .with(tried.move.cell);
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
            return moveOf(Sowing{pile, last - rank, last - (fromEnd - triangle(rank))});
        };
        return {piles->size(), countIn, moveIn, job};
    }

    [[nodiscard]] MoveSet movesChangingValueBy(const SharedState& piles, Nimber change,
                                               const Job& job) const override {
        const auto from = [size = piles->size(), change](std::size_t pile) {
            return stones::MovesFromPile(pile, size, change.size);
        };
        return {piles->size(),
                [piles, from](std::size_t pile) { return MoveCount{(*piles)[pile] == 0 ? 0 : from(pile).count()}; },
                [from](std::size_t pile, MoveCount index) {
                    return moveOf(from(pile).at(static_cast<std::uint64_t>(index)));
                },
                job};
    }

private:
    FormulaSequence byRank_{stones::grundy};
};

}  // namespace

SharedRuleset makeStones() { return std::make_shared<Stones>(); }

}  // namespace nimscope
