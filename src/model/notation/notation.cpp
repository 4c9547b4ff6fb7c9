#include "model/notation/notation.h"

#include "model/boards/graph/graph.h"
#include "model/games/hackenbush_graph.h"
#include "model/games/loopy_value.h"
#include "model/games/registry.h"
#include "model/solve/normal/values.h"
#include "model/support/unicode.h"
#include "model/values/loopy/loopy_reader.h"
#include "model/values/value_reader.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

SharedRuleset readRuleset(Scanner& scanner, const Scripts& scripts) {
    const Scanner start = scanner.here();
    const std::string name = scanner.readName();
    if (name.empty()) {
        start.failExpecting(phrase("Notation", "a game such as stones(1,0,2), or a value such as 3/4"));
    }
    SharedRuleset ruleset = findRuleset(name, scripts);
    if (!ruleset) {
        start.fail(phrase("Notation", "unknown ruleset \"%1\"; expected one of: %2")
                       .with(userText(excerpt(name)), userText(rulesetNames(scripts))),
                   name.size());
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

// It takes the colon to make the word an ending, since a script may have the same name.
std::optional<Convention> readConvention(Scanner& scanner) {
    Scanner ahead = scanner;
    const std::string name = ahead.readName();
    const bool accented = name == "mis" && (ahead.accept(U'è') || ahead.accept(U'È')) && ahead.readName() == "re";
    const bool combined = name == "mise" && ahead.accept(U'\u0300') && ahead.readName() == "re";
    if (!(name == "normal" || name == "misere" || accented || combined) || !ahead.accept(U':')) {
        return std::nullopt;
    }
    scanner = ahead;
    return name == "normal" ? Convention::Normal : Convention::Misere;
}

class PositionReader {
public:
    PositionReader(std::string_view text, const Scripts& scripts)
        : scanner_(text), scripts_(scripts), size_(text.size()) {}

    Position read(const Job& job) {
        const JobScope scope(job);
        const std::optional<Convention> convention = readConvention(scanner_);
        for (std::size_t terms = 0; scanner_.peek() != Scanner::end; ++terms) {
            if (terms % 4096 == 0) {
                job.report(scanner_.offset(), size_);
            }
            readTerm(readSigns(scanner_, terms > 0));
        }
        closeComponent();
        const Convention usual = usualConventionOf(components_);
        return Position(std::move(components_), convention.value_or(usual));
    }

private:
    void readTerm(Signs signs) {
        const Scanner start = scanner_.here();
        if (loopy::atTerm(scanner_)) {
            const loopy::Term term = loopy::readTerm(scanner_, signs, games_);
            closeComponent();
            if (term.rest) {
                components_.push_back(valueComponent(*term.rest));
            }
            components_.push_back(loopyComponent(term.game));
        } else if (atValue(scanner_) || atOperator(scanner_, games_)) {
            const Value value = readValue(scanner_, signs, games_);
            closeComponent();
            components_.push_back(valueComponent(value));
        } else {
            const bool negated = signs.subtracted != signs.negative;
            SharedRuleset ruleset = readRuleset(scanner_, scripts_);
            // A run of bags grows one state, so that no bag costs an allocation.
            if (ruleset != ruleset_ || negated != negated_ || !ruleset->board().isTermPerCell()) {
                closeComponent();
                ruleset_ = std::move(ruleset);
                negated_ = negated;
            }
            scanner_.expect(U'(');
            ruleset_->board().read(scanner_, state_);
            scanner_.expect(U')');
            if (closedCells_ + ruleset_->board().cellsIn(state_) > limits::cells) {
                start.fail(tooManyCells(), 1, Error::Kind::Limit);
            }
        }
        if (components_.size() > limits::components) {
            start.fail(tooManyComponents(), 1, Error::Kind::Limit);
        }
    }

    // A game that stands inside a value is replaced by its own value.
    Value valueOfGame(Scanner& scanner) const {
        const Scanner start = scanner.here();
        const SharedRuleset ruleset = readRuleset(scanner, scripts_);
        State state;
        scanner.expect(U'(');
        ruleset->board().read(scanner, state);
        scanner.expect(U')');
        const Position game({Component(ruleset, std::move(state))});
        if (!game.hasValues()) {
            start.fail(phrase("Notation", "this game has no value that could stand inside another"), 1);
        }
        Value value = game.empty() ? Value() : normal::value(*ruleset, *game[0].state, JobScope::current());
        if (!value.isComputed()) {
            start.fail(needsUncomputedNimber(), 1, Error::Kind::Limit);
        }
        return value;
    }

    void closeComponent() {
        if (ruleset_) {
            components_.emplace_back(std::exchange(ruleset_, nullptr), std::exchange(state_, {}), negated_);
            closedCells_ += components_.back().cellCount();
        }
    }

    Scanner scanner_;
    const Scripts& scripts_;
    const GameReader games_{[this](Scanner& at) { return valueOfGame(at); },
                            [this](const std::string& name) { return findRuleset(name, scripts_) != nullptr; }};
    std::size_t size_;
    std::vector<Component> components_;
    std::size_t closedCells_ = 0;
    // The component that is being read.
    SharedRuleset ruleset_;
    State state_;
    bool negated_ = false;
};

}  // namespace

Position parsePosition(std::string_view text, const Job& job, const Scripts& scripts) {
    return PositionReader(text, scripts).read(job);
}

std::string toText(const Position& position) {
    std::string text;
    for (const Component& component : position.components()) {
        component.board().write(
            *component.state,
            (component.negated ? " - " : " + ") + component.ruleset->description().notation() + '(', text);
    }
    const char* const normal = usualConventionOf(position.components()) == Convention::Normal ? "" : "normal: ";
    return (position.convention() == Convention::Misere ? "misere: " : normal) +
           withoutLeadingOperator(std::move(text));
}

SharedRuleset parseRuleset(std::string_view text, const Scripts& scripts) {
    Scanner scanner(text);
    if (Scanner(text).readName().empty()) {
        scanner.failExpecting(
            phrase("Notation", "the name of a ruleset: %1").with(userText(rulesetNames(scripts))));
    }
    SharedRuleset ruleset = readRuleset(scanner, scripts);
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
