// Coin-turning games. Each head is a game of its own, so a row is worth the xor of its heads' values.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/core/position.h"
#include "model/games/stones_math.h"

namespace nimscope {
namespace {

// Each kind of game numbers the moves that end at coin n, in the order of Move.

struct Turtles {
    static std::uint64_t grundy(Count n) { return n; }
    static Count moves(Count n) { return n; }
    static Flip moveAt(Count n, Count index) { return {n, index, 0}; }
    static Count changing(Count n, std::uint64_t change) { return (n ^ change) < n ? 1 : 0; }
    static Flip changingAt(Count n, std::uint64_t change, Count /*index*/) { return moveAt(n, n ^ change); }
};

// The values are those of the stone game, with "no coin" in the place of its last pile.
struct MockTurtles {
    static std::uint64_t grundy(Count n) { return stones::grundy(n); }
    static Count moves(Count n) { return 1 + (n * (n - 1) / 2); }
    static Flip moveAt(Count n, Count index) {
        if (index == 0) {
            return {n, 0, 0};
        }
        const auto higher = static_cast<Count>((1 + floorSqrt((Wide{index} * 8) - 7)) / 2);
        return {n, higher, index - moves(higher)};
    }
    static Count changing(Count n, std::uint64_t change) {
        return change == grundy(n) ? 1 : stones::MovesFromPile(0, n + 1, change).count();
    }
    static Flip changingAt(Count n, std::uint64_t change, Count index) {
        if (change == grundy(n)) {
            return moveAt(n, 0);
        }
        const stones::MovesFromPile pairs(0, n + 1, change);
        const Sowing piles = pairs.at(pairs.count() - 1 - index);
        return {n, n - piles.near, n - piles.far};
    }
};

// The values of coins 1 to n xor to the Gray code of n, so each change has at most one run.
struct Ruler {
    static std::uint64_t grundy(Count n) { return n & (~n + 1); }
    static Count moves(Count n) { return n; }
    static Flip moveAt(Count n, Count index) { return {n, index + 1, n}; }
    static Count coinsBeforeRun(Count n, std::uint64_t change) {
        for (unsigned shift = 1; shift < 64; shift *= 2) {
            change ^= change >> shift;
        }
        return n ^ change;
    }
    static Count changing(Count n, std::uint64_t change) { return coinsBeforeRun(n, change) < n ? 1 : 0; }
    static Flip changingAt(Count n, std::uint64_t change, Count /*index*/) {
        return moveAt(n, coinsBeforeRun(n, change));
    }
};

template <typename Kind>
class Turning final : public Offering<Ruleset, Values, NimberMoves, Explained> {
public:
    Turning(const char* name, Message title, Message rule, Message gist, std::optional<Period> period)
        : Offering({.name = name,
                    .board = std::make_shared<Turns>(),
                    .title = std::move(title),
                    .rules = {std::move(rule),
                              phrase("Turning", "The rightmost coin that you turn must go from heads (H) to "
                                                "tails (T). The others may go either way.")},
                    .example = {0, 1, 1, 0, 1, 0, 1},
                    .tableStart = 0,
                    .stateOfRow = [](std::int64_t n) { return rowWithOne(n, n - 1); },
                    .genre = Genre::Turning,
                    .gist = std::move(gist)}),
          sequence_(Kind::grundy, period) {
        offer<Sequence>(&sequence_);
    }

    void forEachMove(StateView coins, Player /*player*/, const MoveVisitor& visit) const override {
        for (Count n = 1; n <= coins.size(); ++n) {
            for (Count index = 0; coins[n - 1] == 1 && index < Kind::moves(n); ++index) {
                visit(moveOf(Kind::moveAt(n, index)));
            }
        }
    }

    void play(State& coins, const Move& move) const override {
        for (std::size_t coin = 0; coin <= move.cell; ++coin) {
            coins[coin] ^= flipOf(move).turns(coin + 1) ? 1U : 0U;
        }
    }

    [[nodiscard]] Message describe(StateView /*coins*/, const Move& move, std::size_t number) const override {
        const Flip flip = flipOf(move);
        if (flip.second == 0 || flip.second == number) {
            return phrase("Turning", "Turn coin %1").with(number);
        }
        if (flip.isRun()) {
            return phrase("Turning", "Turn coins %1 to %2").with(flip.second, number);
        }
        return flip.third == 0
                   ? phrase("Turning", "Turn coins %1 and %2").with(flip.second, number)
                   : phrase("Turning", "Turn coins %1, %2 and %3").with(flip.third, flip.second, number);
    }

    [[nodiscard]] std::string spell(StateView /*coins*/, const Move& move) const override {
        const Flip flip = flipOf(move);
        if (flip.isRun()) {
            return fmt::format("turn {} to {}", flip.second, flip.third);
        }
        std::vector<Count> numbers{flip.third, flip.second, flip.first};
        std::erase(numbers, 0);
        return fmt::format("turn {}", fmt::join(numbers, " "));
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State coins((3 * size) + 1);
        for (Count& coin : coins) {
            coin = random.between(0, 1);
        }
        coins.back() = 1;
        return coins;
    }

    [[nodiscard]] Value value(StateView coins, const Job& /*job*/) const override {
        Nimber sum;
        for (Count n = 1; n <= coins.size(); ++n) {
            sum.size ^= coins[n - 1] * Kind::grundy(n);
        }
        return {{}, sum};
    }

    [[nodiscard]] Value valueChange(StateView /*coins*/, const Move& move) const override {
        const Flip flip = flipOf(move);
        const auto gray = [](Count n) { return n ^ (n >> 1U); };
        return {{},
                {flip.isRun() ? gray(flip.second - 1) ^ gray(flip.third)
                              : Kind::grundy(flip.first) ^ Kind::grundy(flip.second) ^ Kind::grundy(flip.third)}};
    }

    [[nodiscard]] Argument argue(const Example& example) const override {
        return {{phrase("Turning",
                        "Turning a coin to tails is as good as adding a second head there, because two equal "
                        "games cancel. So each head is a game of its own."),
                 phrase("Turning", "Take a head at coin %1 as the example.").with(example.number)},
                phrase("Why", "A head is a game"),
                phrase("Why", "a head at %1").with(example.name)};
    }

    [[nodiscard]] Terms termsOf(const Position& position, const SumMove& move) const override {
        return {{phrase("Why", "the turned coins"),
                 valueChange(*position[move.component].state, move.move).nimber.size}};
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        return tried.state[tried.move.cell] == 0
                   ? phrase("Turning", "The rightmost coin that you turn must show heads.")
                   : description().rules.front();
    }

    [[nodiscard]] MoveSet legalMoves(const SharedState& coins, Player /*player*/, const Job& job) const override {
        return {coins->size(),
                [coins](std::size_t coin) { return MoveCount{(*coins)[coin]} * Kind::moves(coin + 1); },
                [](std::size_t coin, MoveCount index) {
                    return moveOf(Kind::moveAt(coin + 1, static_cast<Count>(index)));
                },
                job};
    }

    [[nodiscard]] MoveSet movesChangingValueBy(const SharedState& coins, Nimber change,
                                               const Job& job) const override {
        return {coins->size(),
                [coins, change](std::size_t coin) {
                    return MoveCount{(*coins)[coin]} * Kind::changing(coin + 1, change.size);
                },
                [change](std::size_t coin, MoveCount index) {
                    return moveOf(Kind::changingAt(coin + 1, change.size, static_cast<Count>(index)));
                },
                job};
    }

private:
    FormulaSequence sequence_;
};

}  // namespace

SharedRuleset makeTurtles() {
    return std::make_shared<Turning<Turtles>>(
        "turtles", phrase("Turning", "Turning Turtles"),
        phrase("Turning", "On your turn, turn over one coin or two."),
        phrase("Turning", "Turn over one coin or two, of which the rightmost goes from heads to tails."),
        Period{.length = 1, .start = 0, .saltus = 1});
}

SharedRuleset makeMockTurtles() {
    return std::make_shared<Turning<MockTurtles>>(
        "mockturtles", phrase("Turning", "Mock Turtles"),
        phrase("Turning", "On your turn, turn over one, two or three coins."),
        phrase("Turning", "Turn over up to three coins, of which the rightmost goes from heads to tails."),
        std::nullopt);
}

SharedRuleset makeRuler() {
    return std::make_shared<Turning<Ruler>>(
        "ruler", phrase("Turning", "The ruler game"),
        phrase("Turning", "On your turn, turn over one coin, or any run of neighbouring coins."),
        phrase("Turning",
               "Turn over a run of neighbouring coins, of which the rightmost goes from heads to tails."),
        std::nullopt);
}

}  // namespace nimscope
