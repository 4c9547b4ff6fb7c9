#include "model/games/code_text.h"

#include <fmt/format.h>

#include <array>

#include "model/games/heap_ruleset.h"

namespace nimscope {
namespace {

using Digits = std::vector<std::uint8_t>;

constexpr std::string_view letters = "0123456789ABCDEF";

std::optional<std::uint8_t> digitOf(char32_t character) {
    const char32_t upper = character >= U'a' && character <= U'f' ? character - U'a' + U'A' : character;
    const std::size_t digit = upper < 0x80 ? letters.find(static_cast<char>(upper)) : std::string_view::npos;
    return digit != std::string_view::npos ? std::optional(static_cast<std::uint8_t>(digit)) : std::nullopt;
}

[[noreturn]] void failExpectingDigit(const Scanner& scanner) {
    scanner.failExpectingCharacter(phrase("Octal", "a digit from 0 to 9, or a letter from A to F"));
}

// `before` is how many digits the code has had since its point.
Digits readDigits(Scanner& scanner, std::size_t before) {
    Digits digits;
    while (const std::optional<std::uint8_t> digit = digitOf(scanner.peek())) {
        if (before + digits.size() == limits::octalDigits) {
            scanner.fail(
                phrase("Octal", "a code can have at most %1 digits after its point").with(limits::octalDigits), 1,
                Error::Kind::Limit);
        }
        scanner.accept(scanner.peek());
        digits.push_back(*digit);
    }
    if (!Scanner(scanner).readName().empty()) {
        failExpectingDigit(scanner);
    }
    return digits;
}

// It is about splits that take nothing, so only the bits for two and three heaps make sense.
std::uint8_t readFirstDigit(Scanner& scanner) {
    const Scanner start = scanner.here();
    if (scanner.peek() == U'.') {
        return 0;
    }
    const std::optional<std::uint8_t> digit = digitOf(scanner.peek());
    if (!digit || *digit % 4 != 0 || (scanner.accept(scanner.peek()) && digitOf(scanner.peekAdjacent()))) {
        start.failExpecting(phrase("Octal", "an octal code that starts with 0. or 4., such as 0.137, or a "
                                            "hexadecimal one, which may also start with 8. or C."));
    }
    return *digit;
}

void shorten(HeapCode& code) {
    Digits& cycle = code.cycle;
    for (std::size_t length = 1; length < cycle.size(); ++length) {
        if (cycle.size() % length == 0 &&
            std::equal(cycle.begin() + static_cast<std::ptrdiff_t>(length), cycle.end(), cycle.begin())) {
            cycle.resize(length);
        }
    }
    if (cycle.empty()) {
        cycle = {0};
    }
    for (; code.lead.size() > 1 && code.lead.back() == cycle.back(); code.lead.pop_back()) {
        std::ranges::rotate(cycle, cycle.end() - 1);
    }
    if (cycle == Digits{0}) {
        cycle.clear();
        code.lead.resize(std::max<std::size_t>(code.lead.size(), 2));
    }
}

// The first amounts whose digit has a bit.
std::vector<Count> amountsLeaving(const HeapCode& code, unsigned heaps, std::size_t most) {
    std::vector<Count> amounts;
    for (Count taken = 0; amounts.size() < most && (taken < code.lead.size() || code.cycleLeaves(heaps)); ++taken) {
        if (code.allows(taken, heaps)) {
            amounts.push_back(taken);
        }
    }
    return amounts;
}

// "3", or "8, 10, 12, …" for a digit that repeats.
Message amountsOf(const HeapCode& code, Count taken) {
    const std::size_t step = code.cycle.size();
    return userText(taken < code.lead.size()
                        ? std::to_string(taken)
                        : fmt::format("{}, {}, {}, …", taken, taken + step, taken + (2 * step)));
}

}  // namespace

HeapCode readCode(Scanner& scanner) {
    HeapCode code;
    code.lead.push_back(readFirstDigit(scanner));
    if (scanner.accept(U'.')) {
        const Digits digits = readDigits(scanner, 0);
        code.lead.insert(code.lead.end(), digits.begin(), digits.end());
        if (scanner.accept(U'[')) {
            code.cycle = readDigits(scanner, digits.size());
            if (code.cycle.empty()) {
                failExpectingDigit(scanner);
            }
            scanner.expect(U']');
        }
    }
    shorten(code);
    return code;
}

std::string textOf(const HeapCode& code) {
    const auto spelled = [](const Digits& digits) {
        std::string text;
        for (const std::uint8_t digit : digits) {
            text += letters[digit];
        }
        return text;
    };
    return spelled(code.lead).insert(1, ".") + (code.cycle.empty() ? "" : '[' + spelled(code.cycle) + ']');
}

HeapRules rulesOf(const HeapCode& code) {
    const std::size_t all = code.lead.size();
    return {amountsLeaving(code, 0, all), amountsLeaving(code, 1, all), amountsLeaving(code, 2, all)};
}

std::vector<Message> wordsOf(const HeapCode& code) {
    const std::array moves{phrase("Octal", "Take %1, but only if that is the whole heap."),
                           phrase("Octal", "Take %1, leaving one heap."),
                           phrase("Octal", "Take %1, leaving one heap or nothing."),
                           phrase("Octal", "Take %1, splitting the rest into two heaps."),
                           phrase("Octal", "Take %1, leaving two heaps or nothing."),
                           phrase("Octal", "Take %1, leaving one heap or two."),
                           phrase("Octal", "Take %1, leaving one heap, two heaps or nothing."),
                           phrase("Octal", "Take %1, splitting the rest into three heaps."),
                           phrase("Octal", "Take %1, leaving three heaps or nothing."),
                           phrase("Octal", "Take %1, leaving one heap or three."),
                           phrase("Octal", "Take %1, leaving one heap, three heaps or nothing."),
                           phrase("Octal", "Take %1, splitting the rest into two heaps or three."),
                           phrase("Octal", "Take %1, leaving two heaps, three heaps or nothing."),
                           phrase("Octal", "Take %1, leaving one, two or three heaps."),
                           phrase("Octal", "Take %1, leaving up to three heaps, or nothing.")};
    const std::array splits{phrase("Octal", "Split it into two heaps, taking nothing."),
                            phrase("Octal", "Split it into three heaps, taking nothing."),
                            phrase("Octal", "Split it into two heaps or three, taking nothing.")};
    std::vector<Message> words{phrase("Octal", "On your turn, do one of these to one heap:")};
    if (code.lead.front() != 0) {
        words.emplace_back(splits[(code.lead.front() / 4U) - 1]);
    }
    for (Count taken = 1; taken < code.lead.size() + code.cycle.size(); ++taken) {
        if (const unsigned digit = code.digitAt(taken); digit != 0) {
            words.push_back(Message(moves[digit - 1]).with(amountsOf(code, taken)));
        }
    }
    if (words.size() == 1) {
        words = {phrase("Octal", "This code allows no move at all.")};
    }
    return words;
}

Message gistOf(const HeapCode& code) {
    const auto amounts = [&](unsigned heaps) {
        return briefAmounts(amountsLeaving(code, heaps, limits::octalDigits));
    };
    if (code.everLeaves(3)) {
        return phrase("Octal",
                      "Take a whole heap whose size is in %1, or take an amount in %2 and leave one heap, in "
                      "%3 and leave two, or in %4 and leave three.")
            .with(amounts(0), amounts(1), amounts(2), amounts(3));
    }
    return phrase("Octal", "Take a whole heap whose size is in %1, or take an amount in %2 and leave one heap, or "
                           "an amount in %3 and leave two.")
        .with(amounts(0), amounts(1), amounts(2));
}

}  // namespace nimscope
