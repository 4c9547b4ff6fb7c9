#include "model/notation/ruleset_reader.h"

#include "model/boards/graph/graph.h"
#include "model/games/hackenbush_graph.h"
#include "model/games/impartial.h"
#include "model/games/registry.h"
#include "model/scripts/error_hints.h"
#include "model/support/unicode.h"
#include "model/values/operator_reader.h"

namespace nimscope {
namespace {

// Returns the game or the operator that the word misspells, or begins with, as CGSuite's OrdinalSum does.
std::optional<std::string> likelyMeaningOf(const std::string& word, const Scripts& scripts) {
    std::map<std::string, std::string> meanings;
    for (const Scripts* games : {&allRulesets(), &scripts}) {
        for (const SharedRuleset& game : *games) {
            if (!game->description().plainValue) {
                meanings[game->description().name] = game->description().name;
            }
        }
    }
    for (const std::string_view usage : operatorUsages()) {
        meanings[foldedName(usage.substr(0, usage.find('(')))] = usage;
    }
    std::string names;
    for (const auto& [name, meaning] : meanings) {
        if (name.size() > 3 && word.starts_with(name)) {
            return meaning;
        }
        names += name + ' ';
    }
    const std::optional<std::string_view> nearest = word.size() > 3 ? nearestName(word, names) : std::nullopt;
    return nearest ? std::optional(meanings.at(std::string(*nearest))) : std::nullopt;
}

Message unknownWord(const std::string& word, const Scripts& scripts, const Names& names) {
    if (const std::optional<std::string> meaning = likelyMeaningOf(word, scripts)) {
        return phrase("Notation", "unknown ruleset \"%1\"; did you mean %2?")
            .with(userText(excerpt(word)), userText(*meaning));
    }
    std::string choices = rulesetNames(scripts) + ", " + std::string(impartialWord);
    for (const std::string_view usage : operatorUsages()) {
        choices += ", " + std::string(usage.substr(0, usage.find('(')));
    }
    const Message games = userText(choices);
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
