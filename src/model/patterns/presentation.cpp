#include "model/patterns/presentation.h"

#include <algorithm>

#include "model/patterns/formulas/code.h"
#include "model/patterns/formulas/evaluation.h"
#include "model/patterns/formulas/spelling.h"
#include "model/patterns/synthesis/parts.h"

namespace nimscope::patterns {
namespace {

constexpr std::size_t mostShown = 32;

void lower(Items& least, const Items& items) {
    least = least.empty() ? items : least;
    std::ranges::transform(least, items, least.begin(), [](Item a, Item b) { return std::min(a, b); });
}

bool isAtLeast(const Items& items, const Items& least) { return std::ranges::equal(items, least, std::greater_equal<>()); }

// A case as short as it can be written, with its parameters as the notation has them: [2,5](7).
std::string briefly(const Subject& subject, const Case& asked) {
    if (!subject.isOpen()) {
        return showItems(asked.typed, subject.typed().kind);
    }
    return '[' + spellItems(asked.parameters, StateType::Kind::Counts) + "](" + spellItems(asked.typed, subject.typed().kind) + ')';
}

// `textOf` gives nothing for a case to leave out.
std::string firstOf(const auto& cases, const auto& textOf) {
    std::string text;
    std::size_t shown = 0;
    for (const auto& one : cases) {
        if (const std::string entry = textOf(one); !entry.empty()) {
            if (shown++ == mostShown) {
                return text + ", ...";
            }
            text += (text.empty() ? "" : ", ") + entry;
        }
    }
    return text;
}

}  // namespace

Presenter::Presenter(const Subject& subject, std::span<const Observation> observations, bool skippedAny)
    : subject_(subject), skippedAny_(skippedAny), floor_{subject.typed().kind, subject.isOpen(), {}, limits::scriptItems} {
    for (const Observation& one : observations) {
        const Items& typed = one.asked.typed;
        lower(floor_.least.parameters, one.asked.parameters);
        floor_.shortest = std::min(floor_.shortest, typed.size());
        if (subject.typed().isCounts()) {
            lower(floor_.least.typed, typed);
        } else if (subject.typed().isList() && !typed.empty()) {
            lower(floor_.least.typed, {std::ranges::min(typed)});
        }
    }
}

bool Presenter::Floor::admits(const Case& asked) const {
    if (open ? !isAtLeast(asked.parameters, least.parameters) : !asked.parameters.empty() && asked.parameters != least.parameters) {
        return false;
    }
    if (kind == StateType::Kind::Counts) {
        return isAtLeast(asked.typed, least.typed);
    }
    return asked.typed.size() >= shortest &&
           (least.typed.empty() || std::ranges::all_of(asked.typed, [&](Item item) { return item >= least.typed[0]; }));
}

Pattern Presenter::patternOf(const Rule& rule) const {
    using enum Pattern::Gives;
    const Finding& finding = rule.finding;
    Pattern pattern{finding.kind, finding.words, {}};
    std::string function = rule.topic == Topic::Draw ? "isDraw" : "isZero";
    pattern.gives = rule.topic == Topic::Draw ? Draws : Loses;
    if (rule.topic == Topic::Value) {
        function = "g";
        pattern.gives = subject_.hasScore() ? Score : Value;
        if (subject_.hasScore()) {
            pattern.words.push_back(phrase("Guess", "g is the first player's total less the second's."));
        } else if (subject_.convention() == Convention::Misere) {
            pattern.words.push_back(phrase("Guess", "g is the misère value, which is 0 where the player to move loses."));
        }
    }
    if (skippedAny_) {
        pattern.words.push_back(phrase("Guess", "Cases in which the rules raise an error, or never end, were left out."));
    }
    pattern.cpp = codeOf(finding.formula, function, rule.naming, Language::Cpp, finding.proviso);
    pattern.python = codeOf(finding.formula, function, rule.naming, Language::Python, finding.proviso);
    pattern.lua = codeOf(finding.formula, function, rule.naming, Language::Lua, finding.proviso);
    pattern.at = [floor = floor_, formula = finding.formula, proviso = finding.proviso,
                  isNumber = rule.naming.labels.empty()](const Case& asked) {
        const bool speaks = isNumber && floor.admits(asked) && (!proviso || evaluate(*proviso, asked) == 1);
        return speaks ? evaluate(formula, asked) : std::nullopt;
    };
    pattern.standing = rule.lastFittedAndChecked
                           ? phrase("Guess", "Conjecture, fitted on n up to %1 and checked up to %2.")
                                 .with(rule.lastFittedAndChecked->first, rule.lastFittedAndChecked->second)
                           : phrase("Guess", "Conjecture, fitted on %1 small cases and checked on %2 larger ones.")
                                 .with(rule.fitted, rule.checked - rule.fitted);
    return pattern;
}

std::vector<Message> evidenceIn(const Subject& subject, std::span<const Observation> observations, const Questions& questions) {
    std::vector<Message> evidence;
    if (const std::optional<Parts> parts = questions.value ? findParts(*questions.value) : std::nullopt; parts && parts->fold == Op::XorAll && parts->alone.isSequence()) {
        const std::string list = Speller(Language::Words, questions.value->naming, "g").spell(parts->list);
        evidence.push_back(phrase("Guess", "The value is the xor of what each item of %1 is worth alone: %2")
                               .with(userText(list), userText(firstOf(parts->alone.samples, [](const Sample& one) {
                                         return std::to_string(one.asked.typed[0]) + " → " + std::to_string(one.answer);
                                     }))));
    }
    const auto add = [&](Message sentence, const auto& textOf) {
        if (std::string text = firstOf(observations, textOf); !text.empty()) {
            evidence.push_back(std::move(sentence).with(userText(std::move(text))));
        }
    };
    const auto endsIn = [&](Result result) {
        return [&subject, result](const Observation& one) { return one.result == result ? briefly(subject, one.asked) : ""; };
    };
    add(subject.hasScore() ? phrase("Guess", "The first player's lead: %1") : phrase("Guess", "The first values: %1"),
        [&](const Observation& one) { return one.value ? briefly(subject, one.asked) + " → " + std::to_string(*one.value) : ""; });
    add(subject.impartial() ? phrase("Guess", "The player to move loses at: %1") : phrase("Guess", "Alice, moving first, loses at: %1"),
        endsIn(Result::Loss));
    add(phrase("Guess", "It is a draw at: %1"), endsIn(Result::Draw));
    return evidence;
}

}  // namespace nimscope::patterns
