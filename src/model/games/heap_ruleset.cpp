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

// No code has a digit that first appears past limits::octalDigits.
bool mayLeaveThree(const Ruleset& game, Count heap) {
    for (Count taken = 0; taken <= limits::octalDigits && taken + 3 <= heap; ++taken) {
        if (static_cast<const Heaps&>(game.board()).mayLeaveThree(taken)) {
            return true;
        }
    }
    return false;
}

}  // namespace

Explained::Argument argueHeap(std::size_t number) {
    return {
        {phrase("Why", "A move changes one heap and leaves the others alone, so each heap is a game of its own."),
         phrase("Why", "Take heap %1 as the example.").with(serial(number))},
        phrase("Why", "A heap is a game")};
}

Message whyCodeForbids(const Attempt& tried) {
    const auto [taken, part, least] = cutOf(tried.move);
    if (part == 0) {
        return taken == tried.state[tried.move.cell]
                   ? phrase("Heaps", "The rules do not allow taking a whole heap of %1.").with(taken)
                   : phrase("Heaps", "The rules do not allow taking %1 and leaving one heap.").with(taken);
    }
    if (least > 0) {
        return phrase("Heaps", "The rules do not allow taking %1 and leaving three heaps.").with(taken);
    }
    return phrase("Heaps", "The rules do not allow taking %1 and leaving two heaps.").with(taken);
}

HeapGame::HeapGame(Description description) : Offering(onHeaps(std::move(description))) {}

void HeapGame::play(State& heaps, const Move& move) const {
    const Cut cut = cutOf(move);
    heaps[move.cell] = cut.restOf(heaps[move.cell]);
    for (const Count part : {cut.part, cut.least}) {
        if (part > 0) {
            heaps.insert(heaps.begin() + static_cast<std::ptrdiff_t>(move.cell), part);
        }
    }
}

Message HeapGame::describe(StateView heaps, const Move& move, std::size_t number) const {
    const auto [taken, part, least] = cutOf(move);
    const Count rest = cutOf(move).restOf(heaps[move.cell]);
    if (least > 0) {
        return taken == 0
                   ? phrase("Heaps", "Heap %1: split into %2, %3 and %4").with(serial(number), least, part, rest)
                   : phrase("Heaps", "Heap %1: take %2, leave %3, %4 and %5")
                         .with(serial(number), taken, least, part, rest);
    }
    if (part == 0) {
        return phrase("Heaps", "Heap %1: take %2, leave %3").with(serial(number), taken, rest);
    }
    return taken == 0
               ? phrase("Heaps", "Heap %1: split into %2 and %3").with(serial(number), part, rest)
               : phrase("Heaps", "Heap %1: take %2, leave %3 and %4").with(serial(number), taken, part, rest);
}

std::string HeapGame::spell(StateView heaps, const Move& move) const {
    const auto [taken, part, least] = cutOf(move);
    const Count rest = cutOf(move).restOf(heaps[move.cell]);
    const std::string taking = fmt::format("take {} from {}", taken, move.cell);
    if (least > 0) {
        return fmt::format("{} leave {}+{}+{}", taking, least, part, rest);
    }
    return part == 0 ? taking : fmt::format("{} leave {}+{}", taking, part, rest);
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
    const Cut cut = cutOf(move);
    return value(std::array{heaps[move.cell], cut.least, cut.part, cut.restOf(heaps[move.cell])}, {});
}

Explained::Argument HeapRuleset::argue(const Example& example) const {
    Argument argument = argueHeap(example.number);
    if (const MoveSet moves =
            legalMoves(std::make_shared<const State>(1, example.state[example.cell]), Player::Left, {});
        moves.count() > 0 && cutOf(moves.at(moves.count() - 1)).part > 0) {
        const bool three = mayLeaveThree(*this, example.state[example.cell]);
        argument.options = {
            phrase("Why", "Each move from %1 leads to an option with an SG value of its own.").with(example.name),
            three ? phrase("Why", "An option of two or three heaps is worth the xor of their SG values.")
                  : phrase("Why", "An option of two heaps is worth the xor of their SG values.")};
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
    } else if (proved && as<SlowValues>() != nullptr && example.state[example.cell] > proved->lastExamined) {
        const Period& period = proved->period;
        const Count rounds = (example.state[example.cell] - period.start) / period.length;
        argument.sentences.push_back(
            phrase("Heaps", "The values are proved to rise by %1 every %2 from a heap of %3 on. So a heap of %4 is "
                            "worth %5 more than one of %6.")
                .with(period.saltus, period.length, period.start, example.state[example.cell],
                      rounds * period.saltus, example.state[example.cell] - (rounds * period.length)));
    }
    return argument;
}

namespace {

// Reads "4" or "1..6", and returns its first and last amount.
std::pair<Count, Count> readRange(Scanner& scanner) {
    constexpr std::size_t mostDigits = 18;
    Scanner ahead = scanner;
    const std::string digits = ahead.readDigits();
    if (digits.empty() || digits.size() > mostDigits || !ahead.accept(U'.') || !ahead.accept(U'.')) {
        const Count amount = scanner.readCount();
        return {amount, amount};
    }
    const Count first = parseCount(digits);
    const Scanner start = (scanner = ahead).here();
    const Count last = scanner.readCount();
    if (last < first) {
        start.failExpecting(phrase("Notation", "an amount of %1 or more").with(first));
    }
    return {first, last};
}

}  // namespace

std::vector<Count> readAmounts(Scanner& scanner) {
    std::set<Count> amounts;
    do {
        const Scanner start = scanner.here();
        const auto [amount, last] = readRange(scanner);
        if (amount == 0) {
            start.failExpecting(phrase("Notation", "an amount of 1 or more"));
        }
        for (Count next = amount; next <= last && amounts.size() <= limits::amounts; ++next) {
            amounts.insert(next);
        }
        if (last > limits::amount || amounts.size() > limits::amounts) {
            start.fail(phrase("Notation", "a set can have at most %1 amounts, each at most %2")
                           .with(limits::amounts, limits::amount),
                       1, Error::Kind::Limit);
        }
    } while (scanner.accept(U','));
    return {amounts.begin(), amounts.end()};
}

std::string listedAmounts(const std::vector<Count>& amounts) {
    constexpr std::size_t mostShown = 6;
    return fmt::format("{}{}", fmt::join(std::span(amounts).first(std::min(amounts.size(), mostShown)), ", "),
                       amounts.size() > mostShown ? ", …" : "");
}

Message briefAmounts(const std::vector<Count>& amounts) { return userText('{' + listedAmounts(amounts) + '}'); }

}  // namespace nimscope
