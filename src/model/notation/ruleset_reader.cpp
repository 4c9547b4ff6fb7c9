#include "model/notation/ruleset_reader.h"

#include "model/boards/graph/graph.h"
#include "model/games/hackenbush_graph.h"
#include "model/games/impartial.h"
#include "model/games/registry.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

Message unknownWord(const std::string& word, const Scripts& scripts, const Names& names) {
    const Message games = userText(rulesetNames(scripts) + ", " + std::string(impartialWord));
    if (names.empty()) {
        return phrase("Notation", "unknown ruleset \"%1\"; expected one of: %2")
            .with(userText(excerpt(word)), games);
    }
    std::string known;
    for (const NamedPosition& named : names) {
        known += (known.empty() ? "" : ", ") + named.name;
    }
    return phrase("Notation", "unknown name \"%1\"; the named positions are %2, and the games are: %3")
        .with(userText(excerpt(word)), userText(known), games);
}

}  // namespace

SharedRuleset readRuleset(Scanner& scanner, const Scripts& scripts, const Names& names) {
    const Scanner start = scanner.here();
    const std::string name = scanner.readName();
    if (name.empty()) {
        start.failExpecting(phrase("Notation", "a game such as stones(1,0,2), or a value such as 3/4"));
    }
    SharedRuleset ruleset = findRuleset(name, scripts);
    if (!ruleset) {
        start.fail(unknownWord(name, scripts, names), name.size());
    }
    if (ruleset->description().parameters) {
        if (!scanner.accept(U'[')) {
            scanner.failExpecting(phrase("Notation", "\"[\" and the game's parameters, as in %1")
                                      .with(userText(ruleset->description().notation())));
        }
        ruleset = ruleset->description().parameters->read(scanner);
        scanner.expect(U']');
    }
    if (SharedRuleset twin = onGraphs(ruleset); twin != ruleset) {
        Scanner ahead = scanner;
        return ahead.accept(U'(') && atGraph(ahead) ? twin : ruleset;
    }
    return ruleset;
}

bool acceptImpartial(Scanner& scanner, const Scripts& scripts) {
    Scanner ahead = scanner;
    if (ahead.readName() != impartialWord || findRuleset(impartialWord, scripts)) {
        return false;
    }
    (scanner = ahead).expect(U'(');
    return true;
}

SharedRuleset impartialAt(const Scanner& word, const SharedRuleset& game) {
    try {
        return impartialOf(game);
    } catch (const Error& error) {
        word.fail(error.cause(), impartialWord.size(), error.kind());
    }
}

}  // namespace nimscope
