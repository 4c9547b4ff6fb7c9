#include "model/games/heap_ruleset.h"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>
#include <array>
#include <set>

namespace nimscope {
namespace {

Description onHeaps(Description description) {
    if (!description.board) {
        description.board = std::make_shared<Heaps>();
    }
    description.genre = description.genre == Genre::Other ? Genre::Taking : description.genre;
    description.tableStart = 0;
    return description;
}

}  // namespace

Explained::Argument argueHeap(std::size_t number) {
    return {
        {phrase("Why", "A move changes one heap and leaves the others alone, so each heap is a game of its own."),
         phrase("Why", "Take heap %1 as the example.").with(serial(number))},
        phrase("Why", "A heap is a game")};
}

HeapGame::HeapGame(Description description) : Offering(onHeaps(std::move(description))) {}

void HeapGame::play(State& heaps, const Move& move) const {
    const auto [taken, part] = cutOf(move);
    heaps[move.cell] -= taken + part;
    if (part > 0) {
        heaps.insert(heaps.begin() + static_cast<std::ptrdiff_t>(move.cell), part);
    }
}

Message HeapGame::describe(StateView heaps, const Move& move, std::size_t number) const {
    const auto [taken, part] = cutOf(move);
    const Count rest = heaps[move.cell] - taken - part;
    if (part == 0) {
        return phrase("Heaps", "Heap %1: take %2, leave %3").with(serial(number), taken, rest);
    }
    return taken == 0
               ? phrase("Heaps", "Heap %1: split into %2 and %3").with(serial(number), part, rest)
               : phrase("Heaps", "Heap %1: take %2, leave %3 and %4").with(serial(number), taken, part, rest);
}

std::string HeapGame::spell(StateView heaps, const Move& move) const {
    const auto [taken, part] = cutOf(move);
    const std::string taking = fmt::format("take {} from {}", taken, move.cell);
    return part == 0 ? taking : fmt::format("{} leave {}+{}", taking, part, heaps[move.cell] - taken - part);
}

State HeapRuleset::randomState(Random& random, unsigned size) const {
    State heaps(size == 1 ? 2 : 3);
    for (Count& heap : heaps) {
        heap = random.between(size + 1, (4 * size) + 1);
    }
    return heaps;
}

Value HeapRuleset::value(StateView heaps, const Job& job) const {
    const Sequence& values = *as<Sequence>();
    values.reach(heaps.empty() ? 0 : std::ranges::max(heaps), job);
    Nimber sum;
    for (const Count heap : heaps) {
        sum = sum + Nimber{values.at(heap)};
    }
    return {{}, sum};
}

Value HeapRuleset::valueChange(StateView heaps, const Move& move) const {
    const auto [taken, part] = cutOf(move);
    return value(std::array{heaps[move.cell], part, heaps[move.cell] - taken - part}, {});
}

Explained::Argument HeapRuleset::argue(const Example& example) const {
    Argument argument = argueHeap(example.number);
    if (const MoveSet moves =
            legalMoves(std::make_shared<const State>(1, example.state[example.cell]), Player::Left, {});
        moves.count() > 0 && cutOf(moves.at(moves.count() - 1)).part > 0) {
        argument.options = {
            phrase("Why", "Each move from %1 leads to an option with an SG value of its own.").with(example.name),
            phrase("Why", "An option of two heaps is worth the xor of their SG values.")};
    }
    const std::optional<PeriodReport> proved = as<Sequence>()->provedPeriod();
    if (proved && proved->period.saltus == 0 && example.state[example.cell] > proved->lastExamined) {
        const Period& period = proved->period;
        argument.sentences.push_back(
            phrase("Heaps",
                   "The values are proved to repeat every %1 from a heap of %2 on. So a heap of %3 is worth "
                   "the same as one of %4.")
                .with(period.length, period.start, example.state[example.cell],
                      period.start + ((example.state[example.cell] - period.start) % period.length)));
    }
    return argument;
}

std::vector<Count> readAmounts(Scanner& scanner) {
    std::set<Count> amounts;
    do {
        const Scanner start = scanner.here();
        const Count amount = scanner.readCount();
        if (amount == 0) {
            start.failExpecting(phrase("Notation", "an amount of 1 or more"));
        }
        amounts.insert(amount);
        if (amount > limits::amount || amounts.size() > limits::amounts) {
            start.fail(phrase("Notation", "a set can have at most %1 amounts, each at most %2")
                           .with(limits::amounts, limits::amount),
                       1, Error::Kind::Limit);
        }
    } while (scanner.accept(U','));
    return {amounts.begin(), amounts.end()};
}

Message briefAmounts(const std::vector<Count>& amounts) {
    constexpr std::size_t mostShown = 6;
    return userText(fmt::format("{{{}{}}}",
                                fmt::join(std::span(amounts).first(std::min(amounts.size(), mostShown)), ", "),
                                amounts.size() > mostShown ? ", …" : ""));
}

}  // namespace nimscope
