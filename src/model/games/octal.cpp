// Octal games: any code, and those that have names. Grundy's game is here too, as it differs from 4.0
// only in forbidding equal parts.
#include <array>

#include "model/games/registry.h"
#include "model/games/take_and_break.h"
#include "model/solve/normal/values.h"

namespace nimscope {
namespace {

// A code is held as its digits without the point, so that digit k is about taking k.
HeapRules rulesOf(std::string_view digits) {
    HeapRules rules;
    for (Count taken = 0; taken < digits.size(); ++taken) {
        const auto digit = static_cast<unsigned>(digits[taken] - '0');
        for (const auto& [bit, amounts] :
             {std::pair(1U, &rules.leavingNone), {2U, &rules.leavingOne}, {4U, &rules.leavingTwo}}) {
            if ((digit & bit) != 0) {
                amounts->push_back(taken);
            }
        }
    }
    return rules;
}

std::vector<Message> wordsOf(std::string_view digits) {
    const std::array moves{phrase("Octal", "Take %1, but only if that is the whole heap."),
                           phrase("Octal", "Take %1, leaving one heap."),
                           phrase("Octal", "Take %1, leaving one heap or nothing."),
                           phrase("Octal", "Take %1, splitting the rest into two heaps."),
                           phrase("Octal", "Take %1, leaving two heaps or nothing."),
                           phrase("Octal", "Take %1, leaving one heap or two."),
                           phrase("Octal", "Take %1, leaving one heap, two heaps or nothing.")};
    std::vector<Message> words{phrase("Octal", "On your turn, do one of these to one heap:")};
    if (digits.front() == '4') {
        words.push_back(phrase("Octal", "Split it into two heaps, taking nothing."));
    }
    for (std::size_t taken = 1; taken < digits.size(); ++taken) {
        if (digits[taken] != '0') {
            words.push_back(Message(moves[static_cast<std::size_t>(digits[taken] - '1')]).with(taken));
        }
    }
    if (words.size() == 1) {
        words = {phrase("Octal", "This code allows no move at all.")};
    }
    return words;
}

// Each list is of the amounts that may be taken.
Message gistOf(std::string_view digits) {
    const HeapRules rules = rulesOf(digits);
    return phrase("Octal", "Take a whole heap whose size is in %1, or take an amount in %2 and leave one heap, or "
                           "an amount in %3 and leave two.")
        .with(briefAmounts(rules.leavingNone), briefAmounts(rules.leavingOne), briefAmounts(rules.leavingTwo));
}

std::string readCode(Scanner& scanner) {
    const Scanner start = scanner.here();
    std::string digits = scanner.readDigits();
    if ((digits != "0" && digits != "4" && !digits.empty()) || (digits.empty() && scanner.peek() != U'.')) {
        start.failExpecting(phrase("Octal", "an octal code that starts with 0. or 4., such as 0.137"));
    }
    digits.resize(1, '0');
    if (scanner.accept(U'.')) {
        while (scanner.atDigit()) {
            const char32_t digit = scanner.peek();
            if (digit > U'7') {
                scanner.failExpectingCharacter(phrase("Octal", "an octal digit, from 0 to 7"));
            }
            if (digits.size() > limits::octalDigits) {
                scanner.fail(
                    phrase("Octal", "a code can have at most %1 digits after its point").with(limits::octalDigits),
                    1, Error::Kind::Limit);
            }
            scanner.accept(digit);
            digits += static_cast<char>(digit);
        }
    }
    digits.erase(digits.find_last_not_of('0') + 1);
    digits.resize(std::max<std::size_t>(digits.size(), 2), '0');
    return digits;
}

SharedRuleset octalGame(const std::string& digits) {
    const std::string code = std::string(digits).insert(1, ".");
    Description description{.name = "octal",
                            .title = phrase("Octal", "Octal game %1").with(userText(code)),
                            .rules = wordsOf(digits),
                            .example = {5, 8, 11},
                            .genre = Genre::Splitting,
                            .gist = gistOf(digits)};
    description.parameters = Parameters{code, phrase("Octal", "Octal game"), phrase("Octal", "Octal code"),
                                        [](Scanner& scanner) { return octalGame(readCode(scanner)); }};
    return intern(std::make_shared<TakeAndBreak>(std::move(description), rulesOf(digits)));
}

// A cross within two cells of another loses at once. So a cross takes five cells out of play, which is three
// counters of a heap that is two longer than its row.
class Treblecross final : public TakeAndBreak {
public:
    using TakeAndBreak::TakeAndBreak;

    [[nodiscard]] std::vector<Message> captions(StateView heaps, std::size_t heap, bool negated) const override {
        return {normal::valueCaption(*this, heaps, heap, negated),
                heaps[heap] > 2 ? phrase("Octal", "row of %1").with(heaps[heap] - 2)
                                : Message(phrase("Octal", "no row"))};
    }
};

template <typename Game = TakeAndBreak>
SharedRuleset namedGame(const std::string& digits, Description description) {
    description.genre = Genre::Splitting;
    description.afterword.insert(
        description.afterword.begin(),
        phrase("Octal", "This is the octal game %1.").with(userText(std::string(digits).insert(1, "."))));
    return std::make_shared<Game>(std::move(description), rulesOf(digits));
}

}  // namespace

SharedRuleset makeOctal() { return octalGame("0137"); }

SharedRuleset makeKayles() {
    return namedGame("077",
                     {.name = "kayles",
                      .board = std::make_shared<Pins>(),
                      .title = phrase("Octal", "Kayles"),
                      .rules = {phrase("Octal", "Each heap is a row of pins. On your turn, knock down one pin, or "
                                                "two that stand side by side. That may split the row in two.")},
                      .example = {3, 7, 10},
                      .gist = phrase("Octal", "Knock down one pin, or two that stand side by side.")});
}

SharedRuleset makeDawson() {
    return namedGame("007",
                     {.name = "dawson",
                      .board = std::make_shared<Pins>(),
                      .title = phrase("Octal", "Dawson's Kayles"),
                      .rules = {phrase("Octal", "Each heap is a row of pins. On your turn, knock down exactly two "
                                                "that stand side by side. That may split the row in two.")},
                      .example = {4, 7, 10},
                      .gist = phrase("Octal", "Knock down exactly two pins that stand side by side.")});
}

SharedRuleset makeTreblecross() {
    return namedGame<Treblecross>(
        "0007",
        {.name = "treblecross",
         .title = phrase("Octal", "Treblecross"),
         .rules = {phrase(
             "Octal",
             "On your turn, take exactly three neighbouring counters from one heap. That may split it in two.")},
         .example = {6, 9, 12},
         .afterword = {phrase("Octal",
                              "On paper, Treblecross is played on a row of cells, and whoever first makes three "
                              "crosses side by side wins. An empty row of n cells is the heap n + 2. So "
                              "treblecross(6) is a row of 4, and a row of 6 is treblecross(8).")},
         .gist = phrase("Octal", "Take three neighbouring counters from one heap, which may split it.")});
}

SharedRuleset makeOfficers() {
    return namedGame(
        "06",
        {.name = "officers",
         .title = phrase("Octal", "Officers"),
         .rules = {phrase("Octal", "On your turn, take one counter from a heap, and leave the rest as one heap or "
                                   "two. The last counter of a heap may not be taken.")},
         .example = {3, 6, 10},
         .gist = phrase("Octal",
                        "Take one counter from a heap of two or more, and leave the rest as one heap or two.")});
}

SharedRuleset makeGrundy() {
    HeapRules rules = rulesOf("4");
    rules.unequalParts = true;
    return std::make_shared<TakeAndBreak>(
        Description{.name = "grundy",
                    .title = phrase("Octal", "Grundy's game"),
                    .rules = {phrase(
                        "Octal", "On your turn, split one heap into two of different sizes. Nothing is taken.")},
                    .example = {5, 8, 13},
                    .genre = Genre::Splitting,
                    .gist = phrase("Octal", "Split one heap into two of different sizes.")},
        std::move(rules));
}

}  // namespace nimscope
