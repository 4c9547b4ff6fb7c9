#include "model/text/notation.h"

#include "model/rulesets/plain_value.h"
#include "model/rulesets/registry.h"
#include "model/support/job_scope.h"
#include "model/text/unicode.h"
#include "model/text/value_reader.h"
#include "model/text/value_text.h"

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
        ruleset = ruleset->withParameters(scanner);
        scanner.expect(U']');
    }
    return ruleset;
}

class PositionReader {
public:
    PositionReader(std::string_view text, const Scripts& scripts)
        : scanner_(text), scripts_(scripts), size_(text.size()) {}

    Position read(const Job& job) {
        const JobScope scope(job);
        for (std::size_t terms = 0; scanner_.peek() != Scanner::end; ++terms) {
            if (terms % 4096 == 0) {
                job.report(scanner_.offset(), size_);
            }
            readTerm(readSigns(scanner_, terms > 0));
        }
        closeComponent();
        return Position(std::move(components_));
    }

private:
    void readTerm(Signs signs) {
        const Scanner start = scanner_.here();
        if (atValue(scanner_)) {
            const Value value = readValue(scanner_, signs, [this](Scanner& at) { return valueOfGame(at); });
            closeComponent();
            components_.push_back(valueComponent(value));
        } else {
            const bool negated = signs.subtracted != signs.negative;
            SharedRuleset ruleset = readRuleset(scanner_, scripts_);
            // A run of bags grows one state, so that no bag costs an allocation.
            if (ruleset != ruleset_ || negated != negated_ || !isTermPerCell(ruleset->shape())) {
                closeComponent();
                ruleset_ = std::move(ruleset);
                negated_ = negated;
            }
            scanner_.expect(U'(');
            ruleset_->read(scanner_, state_);
            scanner_.expect(U')');
            if (closedCells_ + cellsIn(ruleset_->shape(), state_) > limits::cells) {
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
        ruleset->read(scanner, state);
        scanner.expect(U')');
        const Position game({Component(ruleset, std::move(state))});
        Value value = game.empty() ? Value() : ruleset->value(*game[0].state, JobScope::current());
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
        component.ruleset->write(*component.state, component.negated, text);
    }
    return withoutLeadingOperator(std::move(text));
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
    SharedRuleset ruleset = family.withParameters(scanner);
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
    if (!isDiagram(component.shape()) || position.components().size() == 1) {
        return words;
    }
    return (component.shape() == Shape::Grid ? phrase("Notation", "Board %1: %2")
                                             : phrase("Notation", "Drawing %1: %2"))
        .with(position.numberOf(cellOf(move)), std::move(words));
}

std::string spell(const Position& position, const SumMove& move) {
    return position[move.component].ruleset->spell(*position[move.component].state, move.move);
}

Message nameOf(const Position& position, CellRef cell) {
    const std::size_t number = position.numberOf(cell);
    switch (position[cell.component].shape()) {
        case Shape::Piles: {
            const std::optional<std::size_t> row = position.rowOf(cell.component);
            return row ? phrase("Notation", "pile %1 of row %2").with(number, *row)
                       : phrase("Notation", "pile %1").with(number);
        }
        case Shape::Bags:
            return phrase("Notation", "bag %1").with(number);
        case Shape::Tuple2:
        case Shape::Tuple3:
        case Shape::Tuple4:
            return phrase("Notation", "state %1").with(number);
        case Shape::Heaps:
        case Shape::Tuple1:
            return phrase("Notation", "heap %1").with(number);
        case Shape::Pairs:
            return phrase("Notation", "pair %1").with(number);
        case Shape::Turns: {
            const std::optional<std::size_t> row = position.rowOf(cell.component);
            return row ? phrase("Notation", "coin %1 of row %2").with(number, *row)
                       : phrase("Notation", "coin %1").with(number);
        }
        case Shape::Cakes:
            return phrase("Notation", "cake %1").with(number);
        case Shape::Grid:
            return phrase("Notation", "board %1").with(number);
        case Shape::Tree:
            return phrase("Notation", "drawing %1").with(number);
        case Shape::Token:
            break;
    }
    return phrase("Notation", "term %1").with(position.termOf(cell));
}

}  // namespace nimscope
