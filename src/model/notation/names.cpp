#include "model/notation/names.h"

#include <algorithm>
#include <set>

#include "model/games/impartial.h"
#include "model/games/registry.h"
#include "model/support/unicode.h"
#include "model/values/loopy/loopy_reader.h"
#include "model/values/value_reader.h"

namespace nimscope {
namespace {

constexpr std::size_t longestName = 32;

// An operator may be told from a game by its bracket.
bool spellsValue(const std::string& word) {
    return startsAValue(word) || startsAValue(word + '(') || loopy::atTerm(Scanner(word));
}

bool atArguments(Scanner& scanner) { return scanner.peek() == U'(' || scanner.peek() == U'['; }

void skipArguments(Scanner& scanner) {
    for (int depth = 0; scanner.peek() != Scanner::end && (depth > 0 || atArguments(scanner));) {
        depth += static_cast<int>(atArguments(scanner)) -
                 static_cast<int>(scanner.peek() == U')' || scanner.peek() == U']');
        scanner.accept(scanner.peek());
    }
}

// Visits the folded form of each use of a name, and its place in the text. A game's brackets are skipped, since the
// G of hackenbush(G) is an edge.
void forEachName(std::string_view text, const auto& visit) {
    std::set<std::string> labels;  // of loopy values, as in a{0|a}
    for (Scanner scanner(text); scanner.peek() != Scanner::end;) {
        const std::size_t start = scanner.offset();
        const std::string word = scanner.readName();
        const std::size_t length = scanner.offset() - start;
        if (word.empty()) {
            scanner.accept(scanner.peek());
        } else if (spellsValue(word) || word == impartialWord || word == "mis" || word == "mise") {
            continue;
        } else if (atArguments(scanner)) {
            skipArguments(scanner);
        } else if (scanner.peek() == U':' || scanner.peek() == U'{') {
            labels.insert(word);
        } else if (!labels.contains(word)) {
            visit(word, start, length);
        }
    }
}

}  // namespace

std::string foldedName(std::string_view name) { return Scanner(name).readName(); }

void checkIsWord(std::string_view name) {
    const bool ascii = std::ranges::all_of(name, [](unsigned char letter) { return letter < 0x80; });
    const std::string word = ascii ? foldedName(name) : "";
    if (word.empty() || word.size() != name.size() || word.size() > longestName) {
        throw badInput(phrase("Names", "\"%1\" cannot be a name: start with a letter from A to Z, and go on with "
                                       "letters, digits or _, at most %2 in all")
                           .with(userText(excerpt(name)), longestName));
    }
}

void checkName(std::string_view name, const Scripts& scripts) {
    checkIsWord(name);
    const std::string word = foldedName(name);
    const Message quoted = userText(std::string(name));
    if (findRuleset(word, scripts)) {
        throw badInput(phrase("Names", "\"%1\" is the name of a game").with(quoted));
    }
    if (spellsValue(word) || word == impartialWord || word == "misere" || word == "normal" || word == "mis" ||
        word == "mise") {
        throw badInput(
            phrase("Names", "\"%1\" already has a meaning in the notation, where letter case does not matter")
                .with(quoted));
    }
}

std::vector<std::string> namesIn(std::string_view text) {
    std::vector<std::string> names;
    std::set<std::string> met;
    forEachName(text, [&](const std::string& word, std::size_t start, std::size_t length) {
        if (met.insert(word).second) {
            names.emplace_back(text.substr(start, length));
        }
    });
    return names;
}

std::string withNameReplaced(std::string_view text, std::string_view name, std::string_view by) {
    std::string replaced;
    std::size_t copied = 0;
    forEachName(text,
                [&, folded = foldedName(name)](const std::string& word, std::size_t start, std::size_t length) {
                    if (word == folded) {
                        replaced.append(text.substr(copied, start - copied)).append(by);
                        copied = start + length;
                    }
                });
    return replaced.append(text.substr(copied));
}

}  // namespace nimscope
