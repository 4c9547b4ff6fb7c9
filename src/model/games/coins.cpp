#include <fmt/format.h>

#include <array>

#include "model/boards/counts/stacks.h"
#include "model/games/coins_math.h"
#include "model/support/search.h"
#include "model/values/sign_probe.h"

namespace nimscope {
namespace {

using coins::gold;
using coins::silver;

Description describeCoins() {
    return {
        .name = "coins",
        .board = std::make_shared<Bags>(),
        .impartial = false,
        .title = phrase("Coins", "Gold and silver coins"),
        .rules = {phrase(
                      "Coins",
                      "Each bag holds gold and silver coins. On your turn, take coins of one metal from one bag."),
                  phrase(
                      "Coins",
                      "Alice (Left) may lower the gold to any smaller even count. While the gold is odd, she may "
                      "take one or more silver coins instead."),
                  phrase("Coins",
                         "Bob (Right) may lower the gold to any smaller odd count. While the gold is even, he may "
                         "take one or more silver coins instead.")},
        .example = {5, 1, 4, 0, 7, 0, 2, 2, 0, 1},
        .tableStart = -2 * static_cast<std::int64_t>(limits::count),
        .stateOfRow =
            [](std::int64_t d) {
                const std::int64_t silverCoins = std::max<std::int64_t>((1 - d) / 2, 0);
                return State{static_cast<Count>(d + (2 * silverCoins)), static_cast<Count>(silverCoins)};
            },
        .genre = Genre::Featured,
        .gist = phrase("Coins", "Alice lowers a bag's gold to an even count, or takes silver if the gold is odd; "
                                "for Bob, swap odd and even.")};
}

// One bag as one player sees it. Their moves in each metal are numbered from the smallest take up.
class Bag {
public:
    Bag(StateView state, std::size_t bag, Player player)
        : counts_{state[2 * bag], state[(2 * bag) + 1]},
          ownTurn_((counts_[gold] % 2 == 1) == (player == Player::Left)) {}

    [[nodiscard]] Count moves(Count metal) const {
        if (metal == gold) {
            return (counts_[gold] + (ownTurn_ ? 1 : 0)) / 2;
        }
        return ownTurn_ ? counts_[silver] : 0;
    }

    [[nodiscard]] Count taken(Count metal, Count index) const {
        return metal == gold ? (2 * index) + (ownTurn_ ? 1 : 2) : index + 1;
    }

    [[nodiscard]] std::int64_t dAfter(Count metal, Count amount) const {
        return coins::dOf(counts_[gold] - (metal == gold ? amount : 0),
                          counts_[silver] - (metal == silver ? amount : 0));
    }

    [[nodiscard]] std::int64_t d() const { return dAfter(gold, 0); }

private:
    std::array<Count, 2> counts_;
    bool ownTurn_;  // the gold is odd for Alice, or even for Bob: they may take one gold, or silver
};

Thirds thirdsOf(std::int64_t d) {
    return d > 0 ? Thirds{2, convergentTail(d)} : Thirds{Wide{coins::wholeValue(d)} * 3, {}};
}

// The set of each bag's first so many moves in each metal. `ranges` is laid out like the state.
MoveSet firstMoves(const SharedState& state, Player player, State ranges, const Job& job) {
    const auto sizes = std::make_shared<const State>(std::move(ranges));
    const auto countIn = [sizes](std::size_t bag) {
        return MoveCount{(*sizes)[2 * bag]} + (*sizes)[(2 * bag) + 1];
    };
    const auto moveIn = [state, sizes, player](std::size_t bag, MoveCount index) {
        const Count goldMoves = (*sizes)[2 * bag];
        const Count metal = index < goldMoves ? gold : silver;
        const Count place = static_cast<Count>(index) - (metal == gold ? 0 : goldMoves);
        return moveOf(bag, Take{metal, Bag(*state, bag, player).taken(metal, place)});
    };
    return {state->size() / 2, countIn, moveIn, job};
}

class Coins final : public Offering<Ruleset, Values, Numbers, Wins, Explained> {
public:
    Coins() : Offering(describeCoins()) {}

    void forEachMove(StateView state, Player player, const MoveVisitor& visit) const override {
        for (std::size_t index = 0; index < state.size() / 2; ++index) {
            const Bag bag(state, index, player);
            for (const Count metal : {gold, silver}) {
                for (Count move = 0; move < bag.moves(metal); ++move) {
                    visit(moveOf(index, Take{metal, bag.taken(metal, move)}));
                }
            }
        }
    }

    void play(State& state, const Move& move) const override {
        state[(2 * move.cell) + takeOf(move).stack] -= takeOf(move).amount;
    }

    [[nodiscard]] Message describe(StateView /*state*/, const Move& move, std::size_t number) const override {
        return (takeOf(move).stack == gold ? phrase("Coins", "Bag %1: take %2 gold")
                                           : phrase("Coins", "Bag %1: take %2 silver"))
            .with(number, takeOf(move).amount);
    }

    [[nodiscard]] std::string spell(StateView /*state*/, const Move& move) const override {
        return fmt::format("take {} {}", takeOf(move).amount, takeOf(move).stack == gold ? "gold" : "silver");
    }

    // Most bags favour Alice, so the last one is Bob's, and about makes up for the others.
    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        State state;
        NumberSum others;
        for (unsigned bag = 0; bag <= size; ++bag) {
            const Count goldCoins = random.between(1, (2 * size) + 2);
            const Count silverCoins = random.between(0, (goldCoins + 1) / 3);
            state.insert(state.end(), {goldCoins, silverCoins});
            coins::addBag(others, coins::dOf(goldCoins, silverCoins));
        }
        const Number lead = std::move(others).total() - Number::fraction(1, 1);
        const Count debt = countLeading(Count{16}, [&](Count whole) { return Number(whole) <= lead; });
        const Count pairs = random.between(0, 1);
        state.insert(state.end(), {2 * pairs, pairs + debt});
        return state;
    }

    [[nodiscard]] Value value(StateView state, const Job& job) const override {
        NumberSum sum;
        for (std::size_t bag = 0; bag < state.size() / 2; ++bag) {
            job.step(bag, state.size() / 2);
            coins::addBag(sum, coins::dOf(state[2 * bag], state[(2 * bag) + 1]));
        }
        return {std::move(sum).total(job), {}};
    }

    [[nodiscard]] Value valueChange(StateView state, const Move& move) const override {
        const Bag bag(state, move.cell, Player::Left);
        return {coins::valueOf(bag.dAfter(takeOf(move).stack, takeOf(move).amount)) - coins::valueOf(bag.d()), {}};
    }

    [[nodiscard]] std::vector<Message> captions(StateView state, std::size_t cell, bool negated) const override {
        const std::int64_t d = Bag(state, cell, Player::Left).d();
        return {math(fmt::format("d = {}", d)), phrase("Caption", "value %1").with(coins::labelOf(d, negated))};
    }

    [[nodiscard]] std::optional<Number> bestOption(StateView state, std::size_t cell,
                                                   Player player) const override {
        const Bag bag(state, cell, player);
        std::optional<Number> best;
        for (const Count metal : {gold, silver}) {
            if (bag.moves(metal) > 0) {
                const Number option = coins::valueOf(bag.dAfter(metal, bag.taken(metal, 0)));
                best = !best || (option > *best) == (player == Player::Left) ? option : *best;
            }
        }
        return best;
    }

    [[nodiscard]] Argument argue(const Example& example) const override {
        return {{phrase("Coins", "A move changes one bag, so each bag is a game of its own. Its value depends only "
                                 "on d = gold − 2·silver."),
                 phrase("Coins", "Bag %1 has d = %2 − 2·%3 = %4.")
                     .with(example.number, example.state[2 * example.cell], example.state[(2 * example.cell) + 1],
                           Bag(example.state, example.cell, Player::Left).d())},
                phrase("Why", "A bag is a number")};
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        const Count goldCoins = tried.state[2 * tried.move.cell];
        if (takeOf(tried.move).stack == gold) {
            return (tried.player == Player::Left
                        ? phrase("Coins",
                                 "%1 must leave an even number of gold coins here, and that would leave %2.")
                        : phrase("Coins",
                                 "%1 must leave an odd number of gold coins here, and that would leave %2."))
                .with(tried.name, goldCoins - takeOf(tried.move).amount);
        }
        return (tried.player == Player::Left
                    ? phrase("Coins", "%1 may take silver here only while the gold is odd, and it is %2.")
                    : phrase("Coins", "%1 may take silver here only while the gold is even, and it is %2."))
            .with(tried.name, goldCoins);
    }

    [[nodiscard]] MoveSet legalMoves(const SharedState& state, Player player, const Job& job) const override {
        State ranges(state->size());
        for (std::size_t index = 0; index < ranges.size(); ++index) {
            ranges[index] = Bag(*state, index / 2, player).moves(index % 2);
        }
        return firstMoves(state, player, std::move(ranges), job);
    }

    [[nodiscard]] MoveSet winningMoves(const SharedState& state, Player player, const Value& sum,
                                       const Job& job) const override {
        // Every move in a number costs the mover something, so only a player who leads can afford one.
        const Margin margin = marginOf(player, sum);
        if (margin.lead.sign() != direction(player)) {
            return {};
        }
        const SignProbe probe(margin.lead);
        const int leastLead = margin.tieWins ? 0 : 1;
        State ranges(state->size());
        for (std::size_t index = 0; index < ranges.size(); ++index) {
            job.step(index, ranges.size());
            const Bag bag(*state, index / 2, player);
            const Count metal = index % 2;
            const Thirds before = thirdsOf(bag.d());
            const auto wins = [&](Count move) {
                const Thirds after = thirdsOf(bag.dAfter(metal, bag.taken(metal, move)));
                return probe.signAfterTrading(before, after) * direction(player) >= leastLead;
            };
            // Taking more is always worse, so the winning moves are the first so many.
            const Count moves = bag.moves(metal);
            if (moves > 0 && wins(0)) {
                ranges[index] = wins(moves - 1) ? moves : countLeading(moves, wins);
            }
        }
        return firstMoves(state, player, std::move(ranges), job);
    }
};

}  // namespace

bool coins::isCoinGame(const Ruleset& ruleset) { return typeid(ruleset) == typeid(Coins); }

SharedRuleset makeCoins() { return std::make_shared<Coins>(); }

}  // namespace nimscope
