// Coin-turning games. Each head is a game of its own, so a row is worth the xor of its heads' values.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/rulesets/heap_ruleset.h"
#include "model/rulesets/stones_math.h"

namespace nimscope {
namespace {

// Each kind of game numbers the moves that end at coin n, in the order of Move.

struct Turtles {
    static std::uint64_t grundy(Count n) { return n; }
    static Count moves(Count n) { return n; }
    static Move moveAt(Count n, Count index) { return {n - 1, index, 0}; }
    static Count changing(Count n, std::uint64_t change) { return (n ^ change) < n ? 1 : 0; }
    static Move changingAt(Count n, std::uint64_t change, Count /*index*/) { return moveAt(n, n ^ change); }
};

// The values are those of the stone game, with "no coin" in the place of its last pile.
struct MockTurtles {
    static std::uint64_t grundy(Count n) { return stones::grundy(n); }
    static Count moves(Count n) { return 1 + (n * (n - 1) / 2); }
    static Move moveAt(Count n, Count index) {
        if (index == 0) {
            return {n - 1, 0, 0};
        }
        const auto higher = static_cast<Count>((1 + floorSqrt((Wide{index} * 8) - 7)) / 2);
        return {n - 1, higher, index - moves(higher)};
    }
    static Count changing(Count n, std::uint64_t change) {
        return change == grundy(n) ? 1 : stones::MovesFromPile(0, n + 1, change).count();
    }
    static Move changingAt(Count n, std::uint64_t change, Count index) {
        if (change == grundy(n)) {
            return moveAt(n, 0);
        }
        const stones::MovesFromPile pairs(0, n + 1, change);
        const Move piles = pairs.at(pairs.count() - 1 - index);
        return {n - 1, n - piles.a, n - piles.b};
    }
};

// The values of coins 1 to n xor to the Gray code of n, so each change has at most one run.
struct Ruler {
    static std::uint64_t grundy(Count n) { return n & (~n + 1); }
    static Count moves(Count n) { return n; }
    static Move moveAt(Count n, Count index) { return {n - 1, index + 1, n}; }
    static Count coinsBeforeRun(Count n, std::uint64_t change) {
        for (unsigned shift = 1; shift < 64; shift *= 2) {
            change ^= change >> shift;
        }
        return n ^ change;
    }
    static Count changing(Count n, std::uint64_t change) { return coinsBeforeRun(n, change) < n ? 1 : 0; }
    static Move changingAt(Count n, std::uint64_t change, Count /*index*/) {
        return moveAt(n, coinsBeforeRun(n, change));
    }
};

template <typename Kind>
class Turning final : public ImpartialRuleset {
public:
    Turning(const char* name, Message title, Message rule, std::optional<Period> period)
        : ImpartialRuleset(
              {.name = name,
               .shape = Shape::Turns,
               .impartial = true,
               .title = std::move(title),
               .rules = {std::move(rule),
                         phrase("Turning", "The rightmost coin that you turn must go from heads (H) to "
                                           "tails (T). The others may go either way."),
                         sameMovesRule()},
               .example = {0, 1, 1, 0, 1, 0, 1},
               .tableStart = 0}),
          sequence_(Kind::grundy, period) {}

    void forEachMove(StateView coins, Player /*player*/,
                     const std::function<void(const Move&)>& visit) const override {
        for (Count n = 1; n <= coins.size(); ++n) {
            for (Count index = 0; coins[n - 1] == 1 && index < Kind::moves(n); ++index) {
                visit(Kind::moveAt(n, index));
            }
        }
    }

    void play(State& coins, const Move& move) const override {
        for (std::size_t coin = 0; coin <= move.cell; ++coin) {
            coins[coin] ^= turns(move, coin) ? 1U : 0U;
        }
    }

    [[nodiscard]] Message describe(StateView /*coins*/, const Move& move, std::size_t number) const override {
        if (move.a == 0 || move.a == number) {
            return phrase("Turning", "Turn coin %1").with(number);
        }
        if (isRun(move)) {
            return phrase("Turning", "Turn coins %1 to %2").with(move.a, number);
        }
        return move.b == 0 ? phrase("Turning", "Turn coins %1 and %2").with(move.a, number)
                           : phrase("Turning", "Turn coins %1, %2 and %3").with(move.b, move.a, number);
    }

    [[nodiscard]] std::string spell(StateView /*coins*/, const Move& move) const override {
        if (isRun(move)) {
            return fmt::format("turn {} to {}", move.a, move.b);
        }
        std::vector<Count> numbers{move.b, move.a, move.cell + 1};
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

    void read(Scanner& scanner, State& coins) const override {
        do {
            if (coins.size() == limits::cells) {
                scanner.fail(tooManyCells(), 1, Error::Kind::Limit);
            }
            const bool head = scanner.accept(U'H') || scanner.accept(U'h');
            if (!head && !scanner.accept(U'T') && !scanner.accept(U't')) {
                scanner.failExpectingCharacter(phrase("Turning", "H for heads or T for tails"));
            }
            coins.push_back(head ? 1 : 0);
        } while (scanner.peek() != U')' && scanner.peek() != Scanner::end);
    }

    void write(StateView coins, bool negated, std::string& text) const override {
        text += (negated ? " - " : " + ") + description().name + '(';
        for (const Count coin : coins) {
            text += coin == 1 ? 'H' : 'T';
        }
        text += ')';
    }

    [[nodiscard]] const Sequence* sequence() const override { return &sequence_; }

    [[nodiscard]] Value value(StateView coins, const Job& /*job*/) const override {
        Nimber sum;
        for (Count n = 1; n <= coins.size(); ++n) {
            sum.size ^= coins[n - 1] * Kind::grundy(n);
        }
        return {{}, sum};
    }

    [[nodiscard]] Value valueChange(StateView /*coins*/, const Move& move) const override {
        const auto gray = [](Count n) { return n ^ (n >> 1U); };
        return {{},
                {isRun(move) ? gray(move.a - 1) ^ gray(move.b)
                             : Kind::grundy(move.cell + 1) ^ Kind::grundy(move.a) ^ Kind::grundy(move.b)}};
    }

    [[nodiscard]] Value cellValue(StateView /*coins*/, std::size_t coin) const override {
        return {{}, {Kind::grundy(coin + 1)}};
    }

    [[nodiscard]] std::vector<Message> introduce(StateView /*coins*/, std::size_t /*coin*/,
                                                 std::size_t number) const override {
        return {
            phrase("Turning", "Turning a coin to tails is as good as adding a second head there, because two equal "
                              "games cancel. So each head is a game of its own."),
            phrase("Turning", "Take a head at coin %1 as the example.").with(number)};
    }

    [[nodiscard]] Message whyIllegal(StateView coins, Player /*player*/, const Move& move,
                                     const Message& /*name*/) const override {
        return coins[move.cell] == 0 ? phrase("Turning", "The rightmost coin that you turn must show heads.")
                                     : description().rules.front();
    }

    [[nodiscard]] MoveSet legalMoves(const SharedState& coins, Player /*player*/, const Job& job) const override {
        return {coins->size(),
                [coins](std::size_t coin) { return MoveCount{(*coins)[coin]} * Kind::moves(coin + 1); },
                [](std::size_t coin, MoveCount index) { return Kind::moveAt(coin + 1, static_cast<Count>(index)); },
                job};
    }

protected:
    [[nodiscard]] MoveSet movesChangingValueBy(const SharedState& coins, Nimber change,
                                               const Job& job) const override {
        return {coins->size(),
                [coins, change](std::size_t coin) {
                    return MoveCount{(*coins)[coin]} * Kind::changing(coin + 1, change.size);
                },
                [change](std::size_t coin, MoveCount index) {
                    return Kind::changingAt(coin + 1, change.size, static_cast<Count>(index));
                },
                job};
    }

private:
    FormulaSequence sequence_;
};

}  // namespace

SharedRuleset makeTurtles() {
    return std::make_shared<Turning<Turtles>>("turtles", phrase("Turning", "Turning Turtles"),
                                              phrase("Turning", "On your turn, turn over one coin or two."),
                                              Period{.length = 1, .start = 0, .saltus = 1});
}

SharedRuleset makeMockTurtles() {
    return std::make_shared<Turning<MockTurtles>>(
        "mockturtles", phrase("Turning", "Mock Turtles"),
        phrase("Turning", "On your turn, turn over one, two or three coins."), std::nullopt);
}

SharedRuleset makeRuler() {
    return std::make_shared<Turning<Ruler>>(
        "ruler", phrase("Turning", "The ruler game"),
        phrase("Turning", "On your turn, turn over one coin, or any run of neighbouring coins."), std::nullopt);
}

}  // namespace nimscope
