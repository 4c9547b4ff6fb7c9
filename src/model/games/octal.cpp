// Octal games: any code, and those that have names. Grundy's game is here too, as it differs from 4.0
// only in forbidding equal parts.
#include "model/games/code_text.h"
#include "model/games/coded_game.h"
#include "model/games/registry.h"
#include "model/games/take_and_break.h"
#include "model/solve/normal/values.h"

namespace nimscope {
namespace {

HeapCode codeOf(std::string_view text) {
    Scanner scanner(text);
    return readCode(scanner);
}

SharedRuleset octalGame(const HeapCode& code) {
    const std::string text = textOf(code);
    Description description{.name = "octal",
                            .title = phrase("Octal", "Octal game %1").with(userText(text)),
                            .rules = wordsOf(code),
                            .example = {5, 8, 11},
                            .genre = Genre::Splitting,
                            .gist = gistOf(code)};
    if (text == "0.137") {
        description.board = std::make_shared<Pins>();  // Dawson's chess is played on a row
    }
    description.parameters = Parameters{text, phrase("Octal", "Octal game"), phrase("Octal", "Octal code"),
                                        [](Scanner& scanner) { return octalGame(readCode(scanner)); }};
    if (!code.isFiniteOctal()) {
        return intern(makeCodedGame(std::move(description), code));
    }
    return intern(std::make_shared<TakeAndBreak>(std::move(description), rulesOf(code)));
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
SharedRuleset namedGame(const std::string& code, Description description) {
    description.genre = Genre::Splitting;
    description.afterword.insert(description.afterword.begin(),
                                 phrase("Octal", "This is the octal game %1.").with(userText(code)));
    return std::make_shared<Game>(std::move(description), rulesOf(codeOf(code)));
}

}  // namespace

SharedRuleset makeOctal() { return octalGame(codeOf("0.137")); }

SharedRuleset makeKayles() {
    return namedGame("0.77",
                     {.name = "kayles",
                      .board = std::make_shared<Pins>(),
                      .title = phrase("Octal", "Kayles"),
                      .rules = {phrase("Octal", "Each heap is a row of pins. On your turn, knock down one pin, or "
                                                "two that stand side by side. That may split the row in two.")},
                      .example = {3, 7, 10},
                      .gist = phrase("Octal", "Knock down one pin, or two that stand side by side.")});
}

SharedRuleset makeDawson() {
    return namedGame("0.07",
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
        "0.007",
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
        "0.6",
        {.name = "officers",
         .title = phrase("Octal", "Officers"),
         .rules = {phrase("Octal", "On your turn, take one counter from a heap, and leave the rest as one heap or "
                                   "two. The last counter of a heap may not be taken.")},
         .example = {3, 6, 10},
         .gist = phrase("Octal",
                        "Take one counter from a heap of two or more, and leave the rest as one heap or two.")});
}

SharedRuleset makeGrundy() {
    HeapRules rules = rulesOf(codeOf("4.0"));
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
