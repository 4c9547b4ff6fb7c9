#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "model/boards/counts/counts.h"
#include "model/core/ruleset.h"
#include "model/support/search.h"

namespace nimscope {
namespace {

// What a cake is worth to the player who cuts across its `length`. Both sides are halved until one is 1.
std::int64_t worth(Count length, Count breadth) {
    if (length == 0 || breadth == 0) {
        return 0;
    }
    const auto halvings = std::bit_width(std::min(length, breadth)) - 1;
    return static_cast<std::int64_t>(length >> halvings) - static_cast<std::int64_t>(breadth >> halvings);
}

// One cake as one player sees it. A cut is named by the length of its smaller part.
class Cake {
public:
    Cake(StateView state, std::size_t cell, Player player)
        : length_(state[(2 * cell) + sideOf(player)]), breadth_(state[(2 * cell) + 1 - sideOf(player)]) {}

    // Which count the player's cuts divide: Left's the columns, and Right's the rows.
    static Count sideOf(Player player) { return player == Player::Left ? 1 : 0; }

    [[nodiscard]] Count cuts() const { return breadth_ == 0 ? 0 : length_ / 2; }
    [[nodiscard]] std::int64_t value() const { return worth(length_, breadth_); }
    [[nodiscard]] std::int64_t cost(Count part) const {
        return value() - worth(part, breadth_) - worth(length_ - part, breadth_);
    }

    // How many of the cuts up to `last` cost at most `most`.
    [[nodiscard]] Count cutsCosting(std::int64_t most, Count last) const {
        const Count round = std::bit_floor(breadth_);
        Count count = 0;
        // A part shorter than a round keeps its worth until its length doubles, while the other part's only falls.
        for (Count first = 1; first < round && first <= last; first *= 2) {
            count += countLeading(std::min(first, last - first + 1),
                                  [&](Count step) { return cost(first + step) <= most; });
        }
        if (last < round) {
            return count;
        }
        // From there on the cost is 1, or 2 if the cut spoils a whole round of the length.
        const Count cheapPerRound = (length_ % round) + 1;
        const Count longer = last - round + 1;
        const Count cheap = (longer / round * cheapPerRound) + std::min(longer % round, cheapPerRound);
        return count + (most >= 1 ? cheap : 0) + (most >= 2 ? longer - cheap : 0);
    }

private:
    Count length_;
    Count breadth_;
};

Player cutterOf(const Move& move) {
    return sliceOf(move).side == Cake::sideOf(Player::Left) ? Player::Left : Player::Right;
}

class Cutcake final : public Offering<Ruleset, Values, Numbers, Wins, Families, Explained> {
public:
    Cutcake()
        : Offering(
              {.name = "cutcake",
               .board = std::make_shared<Cakes>(),
               .impartial = false,
               .title = phrase("Cutcake", "Cutcake"),
               .rules = {phrase("Cutcake",
                                "On your turn, cut one cake in two along a line. Alice (Left) cuts between "
                                "columns, and Bob (Right) between rows. Both pieces stay in play.")},
               .example = {3, 8},
               .genre = Genre::Cutting,
               .gist = phrase("Cutcake", "Cut one cake in two: Alice between columns, and Bob between rows.")}) {}

    void forEachMove(StateView state, Player player, const MoveVisitor& visit) const override {
        for (std::size_t cell = 0; cell < state.size() / 2; ++cell) {
            for (Count part = 1; part <= Cake(state, cell, player).cuts(); ++part) {
                visit(moveOf(cell, Slice{Cake::sideOf(player), part}));
            }
        }
    }

    void play(State& state, const Move& move) const override {
        std::array part{state[2 * move.cell], state[(2 * move.cell) + 1]};
        part[sliceOf(move).side] = sliceOf(move).part;
        state[(2 * move.cell) + sliceOf(move).side] -= sliceOf(move).part;
        state.insert(state.begin() + static_cast<std::ptrdiff_t>(2 * move.cell), part.begin(), part.end());
    }

    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t number) const override {
        return (cutterOf(move) == Player::Left ? phrase("Cutcake", "Cake %1: cut into %2 and %3 columns")
                                               : phrase("Cutcake", "Cake %1: cut into %2 and %3 rows"))
            .with(number, sliceOf(move).part, state[(2 * move.cell) + sliceOf(move).side] - sliceOf(move).part);
    }

    [[nodiscard]] std::string spell(StateView state, const Move& move) const override {
        return fmt::format("cut {} {}+{}", cutterOf(move) == Player::Left ? "columns" : "rows", sliceOf(move).part,
                           state[(2 * move.cell) + sliceOf(move).side] - sliceOf(move).part);
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        if (size == 1) {
            return {random.between(1, 3), random.between(1, 3)};
        }
        const Count longest = (3 * size) + 1;
        return {random.between(2, 3), random.between(4, longest), random.between(4, longest), random.between(2, 3)};
    }

    [[nodiscard]] Value value(StateView state, const Job& /*job*/) const override {
        Wide sum = 0;
        for (std::size_t cell = 0; cell < state.size() / 2; ++cell) {
            sum += Cake(state, cell, Player::Left).value();
        }
        return {Number(sum), {}};
    }

    [[nodiscard]] Value valueChange(StateView state, const Move& move) const override {
        return {Number(Wide{-direction(cutterOf(move))} *
                       Cake(state, move.cell, cutterOf(move)).cost(sliceOf(move).part)),
                {}};
    }

    [[nodiscard]] std::optional<Number> bestOption(StateView state, std::size_t cell,
                                                   Player player) const override {
        const Cake cake(state, cell, player);
        if (cake.cuts() == 0) {
            return std::nullopt;
        }
        const std::int64_t leastCost =
            countLeading(cake.cost(1), [&](std::int64_t most) { return cake.cutsCosting(most, cake.cuts()) == 0; });
        return Number(Wide{direction(player)} * (cake.value() - leastCost));
    }

    [[nodiscard]] Argument argue(const Example& example) const override {
        return {
            {phrase("Cutcake", "Each cake is a game of its own, and is worth a whole number. Halve both its sides, "
                               "rounding down, until one is 1. The columns less the rows are then its value."),
             phrase("Cutcake", "Take cake %1, of %2 by %3, as the example.")
                 .with(example.number, example.state[2 * example.cell], example.state[(2 * example.cell) + 1])}};
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        return (tried.player == Player::Left ? phrase("Cutcake", "%1 must cut between two columns of a cake here.")
                                             : phrase("Cutcake", "%1 must cut between two rows of a cake here."))
            .with(tried.name);
    }

    [[nodiscard]] Family family(StateView state) const override {
        return {phrase("Cutcake", "Cutcake %1 × n").with(state.front()), 1, 24,
                [rows = state.front()](Count n) { return State{rows, n}; }};
    }

    [[nodiscard]] MoveSet legalMoves(const SharedState& state, Player player, const Job& job) const override {
        return {state->size() / 2,
                [state, player](std::size_t cell) { return MoveCount{Cake(*state, cell, player).cuts()}; },
                [player](std::size_t cell, MoveCount index) {
                    return moveOf(cell, Slice{Cake::sideOf(player), static_cast<Count>(index) + 1});
                },
                job};
    }

    [[nodiscard]] MoveSet winningMoves(const SharedState& state, Player player, const Value& sum,
                                       const Job& job) const override {
        const Margin margin = marginOf(player, sum);
        const Number lead = player == Player::Left ? margin.lead : -margin.lead;
        // No cut costs as much as this, so a larger lead need not be told from it.
        constexpr auto beyondAnyCost = static_cast<std::int64_t>(2 * limits::count);
        const std::int64_t most =
            countLeading(
                beyondAnyCost,
                [&](std::int64_t cost) { return margin.tieWins ? Number(cost) <= lead : Number(cost) < lead; }) -
            1;
        const auto countIn = [state, player, most](std::size_t cell) {
            const Cake cake(*state, cell, player);
            return MoveCount{cake.cuts() == 0 ? 0 : cake.cutsCosting(most, cake.cuts())};
        };
        const auto moveIn = [state, player, most](std::size_t cell, MoveCount index) {
            const Cake cake(*state, cell, player);
            return moveOf(cell, Slice{Cake::sideOf(player), countLeading(cake.cuts(), [&](Count last) {
                                          return cake.cutsCosting(most, last) <= index;
                                      })});
        };
        return {state->size() / 2, countIn, moveIn, job};
    }
};

}  // namespace

SharedRuleset makeCutcake() { return std::make_shared<Cutcake>(); }

}  // namespace nimscope
