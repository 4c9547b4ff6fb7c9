#include "model/notation/notation.h"

#include "model/games/impartial.h"
#include "model/games/registry.h"
#include "model/notation/names.h"
#include "model/notation/ruleset_reader.h"
#include "model/values/value_text.h"

namespace nimscope {

Position parsePosition(std::string_view text, const Job& job, const Scripts& scripts) {
    return parsePosition(text, job, scripts, {});
}

std::string toText(const Position& position) {
    std::string text;
    for (const Component& component : position.components()) {
        const Description& game = component.ruleset->description();
        const std::string sign = component.negated ? " - " : " + ";
        if (game.inner) {
            std::string terms;
            component.board().write(*component.state, " + " + game.inner->description().notation() + '(', terms);
            text += sign + std::string(impartialWord) + '(' + withoutLeadingOperator(std::move(terms)) + ')';
        } else {
            component.board().write(*component.state, sign + game.notation() + '(', text);
        }
    }
    const char* const normal = usualConventionOf(position.components()) == Convention::Normal ? "" : "normal: ";
    return (position.convention() == Convention::Misere ? "misere: " : normal) +
           withoutLeadingOperator(std::move(text));
}

SharedRuleset parseRuleset(std::string_view text, const Scripts& scripts) {
    Scanner scanner(text);
    if (Scanner(text).readName().empty()) {
        scanner.failExpecting(
            scanner.atDigit()
                ? phrase("Notation", "the name of a ruleset (a code is written octal[0.137])")
                : phrase("Notation", "the name of a ruleset: %1").with(userText(rulesetNames(scripts))));
    }
    const Scanner start = scanner.here();
    const bool impartial = acceptImpartial(scanner, scripts);
    SharedRuleset ruleset = readRuleset(scanner, scripts);
    if (impartial) {
        scanner.expect(U')');
        ruleset = impartialAt(start, ruleset);
    }
    if (scanner.peek() != Scanner::end) {
        scanner.failExpecting(phrase("Notation", "nothing after the name of the ruleset"));
    }
    return ruleset;
}

SharedRuleset parseParameters(const Ruleset& family, std::string_view text) {
    Scanner scanner(text);
    SharedRuleset ruleset = family.description().parameters->read(scanner);
    if (scanner.peek() != Scanner::end) {
        scanner.failExpecting(
            phrase("Notation", "parameters such as %1").with(userText(family.description().parameters->text)));
    }
    return ruleset;
}

Message describe(const Position& position, const SumMove& move) {
    const Component& component = position[move.component];
    Message words = component.ruleset->describe(*component.state, move.move, position.numberOf(cellOf(move)));
    const std::optional<std::size_t> row = position.rowOf(move.component);
    if (row) {
        return phrase("Notation", "%1 (row %2)").with(std::move(words), *row);
    }
    return position.components().size() == 1
               ? words
               : component.board().locate(std::move(words), position.numberOf(cellOf(move)));
}

std::string spell(const Position& position, const SumMove& move) {
    return position[move.component].ruleset->spell(*position[move.component].state, move.move);
}

}  // namespace nimscope
