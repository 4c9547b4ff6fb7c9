#include <fmt/ranges.h>

#include <algorithm>

#include "model/boards/lineup/stack_rows.h"
#include "model/core/classic_argument.h"
#include "model/games/fibonacci_math.h"

namespace nimscope {
namespace {

Move takingFromHeap(Count amount) { return moveOf(Lowering{0, amount}); }

State after(StateView state, const Move& move) {
    const Count taken = loweringOf(move).amount;
    return {state[0] - taken, std::min(2 * taken, state[0] - taken)};
}

// Returns "20 = 13 + 5 + 2". A long one keeps its first and last parts.
Message sumOfParts(Count heap) {
    const State parts = fibonacci::zeckendorf(heap);
    return userText(parts.size() > 6 ? fmt::format("{} = {} + … + {}", heap, parts.front(),
                                                   fmt::join(std::span(parts).last(2), " + "))
                                     : fmt::format("{} = {}", heap, fmt::join(parts, " + ")));
}

// The Fibonacci numbers, or some from the smallest part up, with the parts marked. The heap must not be empty.
Tableau pictureOf(Count heap) {
    using enum Tableau::Look;
    const State parts = fibonacci::zeckendorf(heap);
    const State& numbers = fibonacci::numbers();
    const std::ptrdiff_t room = parts.back() < 1000 ? 10 : 2;
    const auto first = heap < 144 ? numbers.begin() : std::ranges::find(numbers, parts.back());
    const auto end = std::ranges::upper_bound(numbers, heap);
    Tableau picture{.rows = {{}},
                    .caption = phrase("Fibonacci", "The Fibonacci numbers. Boxed: the smallest part. Filled: the "
                                                   "other parts.")};
    if (end - first > room) {
        picture.rows[0].push_back({userText("…"), Label});
    }
    for (auto number = first + std::min(end - first, room); number != first;) {
        const bool used = std::ranges::find(parts, *--number) != parts.end();
        picture.rows[0].push_back({math(std::to_string(*number)), used ? Filled : Label});
        if (*number == parts.back()) {
            picture.rows[0].back().look = Lit;
        }
    }
    return picture;
}

class FibonacciNim final : public Offering<Ruleset, Values, SlowValues, NimberMoves, Explained, ClassicArgument> {
public:
    FibonacciNim()
        : Offering(
              {.name = "fibonacci",
               .board = std::make_shared<CappedHeap>(),
               .title = phrase("Fibonacci", "Fibonacci Nim"),
               .rules = {phrase("Fibonacci", "There is one heap. The first move takes one or more counters, but "
                                             "not all of them. Each later move takes at least one, and at most "
                                             "twice as many as the move before it.")},
               .example = CappedHeap::fresh(20),
               .tableStart = 0,
               .stateOfRow = [](std::int64_t n) { return CappedHeap::fresh(static_cast<Count>(n)); },
               .genre = Genre::Taking,
               .gist = phrase("Fibonacci", "Take at most twice the last take; at first, anything but all.")}) {
        offer<Sequence>(&table_);
    }

    void forEachMove(StateView state, Player /*player*/, const MoveVisitor& visit) const override {
        for (Count taken = 1; taken <= CappedHeap::mostTaken(state); ++taken) {
            visit(takingFromHeap(taken));
        }
    }

    [[nodiscard]] MoveSet legalMoves(const SharedState& state, Player /*player*/, const Job& job) const override {
        return {1, [most = CappedHeap::mostTaken(*state)](std::size_t) { return MoveCount{most}; },
                [](std::size_t, MoveCount index) { return takingFromHeap(static_cast<Count>(index) + 1); }, job};
    }

    void play(State& state, const Move& move) const override { state = after(state, move); }

    [[nodiscard]] Message describe(StateView /*state*/, const Move& move, std::size_t number) const override {
        return phrase("Fibonacci", "Heap %1: take %2").with(serial(number), loweringOf(move).amount);
    }

    [[nodiscard]] std::string spell(StateView /*state*/, const Move& move) const override {
        return fmt::format("take {}", loweringOf(move).amount);
    }

    [[nodiscard]] State randomState(Random& random, unsigned size) const override {
        const Count heap = random.between(4 * Count{size}, 10 * Count{size} * size);
        return random.between(0, 1) == 0 ? CappedHeap::fresh(heap)
                                         : State{heap, 2 * random.between(1, Count{size} + 1)};
    }

    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override {
        const Count most = CappedHeap::mostTaken(tried.state);
        return most == 0 ? phrase("Fibonacci", "Nothing may be taken from this heap.")
                         : phrase("Fibonacci", "This move must take at least 1, and at most %1.").with(most);
    }

    [[nodiscard]] bool isQuick(StateView state) const override { return state[0] <= table_.quickReach(); }

    [[nodiscard]] Value value(StateView state, const Job& job) const override {
        if (!fibonacci::moverWins(state[0], state[1])) {
            return {};
        }
        if (!isTabled(state)) {
            return {{}, uncomputedNimber};
        }
        table_.reach(state[0], job);
        return {{}, {table_.at(state[0], state[1])}};
    }

    [[nodiscard]] Value valueChange(StateView state, const Move& move) const override {
        return {{}, value(state, {}).nimber + value(after(state, move), {}).nimber};
    }

    [[nodiscard]] std::optional<Value> knownValue(StateView state, std::size_t /*cell*/) const override {
        const bool ready = isQuick(state) || !isTabled(state) || state[0] < table_.known() ||
                           !fibonacci::moverWins(state[0], state[1]);
        return ready ? std::optional(value(state, {})) : std::nullopt;
    }

    [[nodiscard]] MoveSet movesChangingValueBy(const SharedState& state, Nimber change,
                                               const Job& job) const override {
        const Nimber target = value(*state, job).nimber + change;
        if (target != Nimber() && !isTabled(*state)) {
            throw pastLimit(needsUncomputedNimber());
        }
        std::vector<Move> moves =
            target == Nimber() ? takesOfSmallestParts(*state) : listMoves(*this, *state, Player::Left);
        std::erase_if(moves, [&](const Move& move) {
            const State left = after(*state, move);
            return target == Nimber() ? fibonacci::moverWins(left[0], left[1]) : value(left, job).nimber != target;
        });
        return MoveSet::fromList(1, std::move(moves));
    }

    [[nodiscard]] std::vector<Message> captions(StateView state, std::size_t cell,
                                                bool /*negated*/) const override {
        return knownValue(state, cell).value_or(Value()).isComputed()
                   ? std::vector<Message>()
                   : std::vector{phrase("Wythoff", "SG above 0")};
    }

    [[nodiscard]] Argument argue(const Example& example) const override {
        const bool wins = fibonacci::moverWins(example.state[0], example.state[1]);
        return {.sentences = {phrase("Fibonacci", "Write a heap as a sum of Fibonacci numbers, taking the largest "
                                                  "that fits each time. It has the SG value 0 unless the smallest "
                                                  "of them may be taken now."),
                              (wins ? phrase("Fibonacci", "In %1 it may, so its value comes from its options.")
                                    : phrase("Fibonacci", "In %1 it may not."))
                                  .with(example.name)},
                .heading = phrase("Fibonacci", "The Zeckendorf form"),
                .needsMex = wins};
    }

    [[nodiscard]] std::vector<Step> stepsToWinner(StateView state, const Message& mover) const override {
        if (state[0] == 0) {
            return {};
        }
        return {
            {phrase("Fibonacci", "The Zeckendorf form"),
             {phrase("Fibonacci", "Each Fibonacci number is the sum of the two before it: 1, 2, 3, 5, 8, 13, …"),
              phrase("Fibonacci", "Cut the heap into parts: the largest Fibonacci number that fits, then the "
                                  "largest that fits the rest, and so on. That gives %1.")
                  .with(sumOfParts(state[0]))},
             {},
             pictureOf(state[0])},
            {phrase("Fibonacci", "The smallest part decides"),
             {phrase("Fibonacci", "Each part is more than twice the next. So if you take the smallest part, the "
                                  "other player cannot take the one that is smallest then."),
              phrase("Fibonacci", "If you take less than the smallest part, what is left of it ends in a part of "
                                  "at most twice your take. The other player can take that."),
              phrase("Fibonacci", "So the player who can take the smallest part keeps doing so, and takes the "
                                  "last counter.")}},
            {phrase("Why", "Who wins"),
             {(fibonacci::moverWins(state[0], state[1])
                   ? phrase("Fibonacci", "The smallest part is %1, and up to %2 may be taken. %3 is to move, and "
                                         "wins.")
                   : phrase("Fibonacci", "The smallest part is %1, but at most %2 may be taken. %3 is to move, and "
                                         "loses."))
                  .with(fibonacci::zeckendorf(state[0]).back(), CappedHeap::mostTaken(state), mover)}}};
    }

    [[nodiscard]] Step stepAfter(StateView state, const Move& move) const override {
        const State left = after(state, move);
        if (left[0] == 0) {
            return {{}, {phrase("Fibonacci", "That takes the last counter.")}};
        }
        return {{},
                {(fibonacci::moverWins(left[0], left[1])
                      ? phrase("Fibonacci", "That leaves %1. The next move may take up to %2, which reaches the "
                                            "smallest part.")
                      : phrase("Fibonacci", "That leaves %1. The next move may take at most %2, which is less "
                                            "than the smallest part."))
                     .with(sumOfParts(left[0]), left[1])},
                {},
                pictureOf(left[0])};
    }

private:
    static bool isTabled(StateView state) { return state[0] <= fibonacci::Table::largest; }

    // A winning take is less than half of each part that it leaves, so its own parts are the heap's smallest ones.
    static std::vector<Move> takesOfSmallestParts(StateView state) {
        std::vector<Move> moves;
        State parts = fibonacci::zeckendorf(state[0]);
        for (Count taken = 0; !parts.empty() && (taken += parts.back()) <= state[1]; parts.pop_back()) {
            moves.push_back(takingFromHeap(taken));
        }
        return moves;
    }

    fibonacci::Table table_;
};

}  // namespace

SharedRuleset makeFibonacci() { return std::make_shared<FibonacciNim>(); }

}  // namespace nimscope
