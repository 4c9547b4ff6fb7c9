#include "model/explain/steps.h"

#include <algorithm>

#include "model/explain/explain_classic.h"
#include "model/explain/explain_green.h"
#include "model/explain/explain_measures.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

constexpr std::size_t mostRows = 7;
constexpr std::uint64_t longestStrip = 48;

// The cells that add something to one part of the value. Only the first few are kept.
struct Terms {
    std::vector<CellRef> first;
    std::size_t count = 0;
    std::optional<CellRef> example;  // a pile, heap or bag, even if none adds anything

    void add(CellRef cell) {
        if (count++ < mostRows) {
            first.push_back(cell);
        }
    }

    // Those that get a row of their own. The others share one.
    [[nodiscard]] std::span<const CellRef> listed() const {
        return std::span(first).first(count > mostRows ? mostRows - 1 : count);
    }
};

bool isPlainValue(const Component& game) { return game.ruleset->description().plainValue; }

bool isImpartial(const Component& game) { return game.ruleset->isImpartialAt(*game.state); }

bool needsForms(const Component& component) {
    const Ruleset& rules = *component.ruleset;
    return isPlainValue(component) ? !normal::value(rules, *component.state, {}).isPlain()
                                   : !isImpartial(component) && !normal::isAlwaysNumber(rules, *component.state);
}

class ValueExplainer {
public:
    ValueExplainer(const Analysis& analysis, const Job& job)
        : analysis_(analysis), position_(analysis.position()), job_(job) {}

    std::vector<Step> explainWithForms(std::optional<CellRef> example) && {
        const std::vector<Component>& games = position_.components();
        const auto first = std::ranges::find_if(games, [](const Component& game) { return needsForms(game); });
        CellRef cell = example.value_or(CellRef{static_cast<std::size_t>(first - games.begin()), 0});
        if (isPlainValue(position_[cell.component]) && !needsForms(position_[cell.component])) {
            cell = {static_cast<std::size_t>(first - games.begin()), 0};
        }
        const Component& game = position_[cell.component];
        if (needsForms(game)) {
            if (!isPlainValue(game)) {
                steps_.push_back({phrase("Why", "A game and its options"), argue(cell).sentences, {cell}});
            }
            std::ranges::move(explainCanonicalForm(position_, cell, job_), std::back_inserter(steps_));
        } else if (isImpartial(game)) {
            explainNimberCell(cell);
        } else {
            explainNumberCell(cell);
        }
        std::ranges::move(explainByMeasures(analysis_, job_), std::back_inserter(steps_));
        if (position_.cellCount() > 1) {
            steps_.push_back(explainSumOfGames(analysis_, job_));
        }
        return std::move(steps_);
    }

    std::vector<Step> explain(std::optional<CellRef> example) && {
        for (std::size_t component = 0; component < position_.components().size(); ++component) {
            collect(component);
        }
        if (example && !isPlainValue(position_[example->component])) {
            (isImpartial(position_[example->component]) ? nimbers_ : numbers_).example = example;
        }
        if (isNim(position_)) {
            explainNim();
            return std::move(steps_);
        }
        if (numbers_.example) {
            explainNumberCell(*numbers_.example);
        }
        if (numbers_.count > 0) {
            addNumbers();
        }
        if (nimbers_.example) {
            explainNimberCell(*nimbers_.example);
        }
        if ((nimbers_.example || nimbers_.count > 0) && analysis_.value().isComputed()) {
            addNimbers();
        }
        return std::move(steps_);
    }

private:
    void collect(std::size_t index) {
        const Component& component = position_[index];
        if (isPlainValue(component)) {
            const Value value = cellValue(position_, {index, 0});
            if (value.number.sign() != 0 || value.isNumber()) {
                numbers_.add({index, 0});
            }
            if (!value.isNumber()) {
                nimbers_.add({index, 0});
            }
            return;
        }
        const bool impartial = isImpartial(component);
        Terms& terms = impartial ? nimbers_ : numbers_;
        terms.example = terms.example.value_or(CellRef{index, 0});
        for (std::size_t cell = 0; cell < component.cellCount(); ++cell) {
            job_.step(cell, component.cellCount());
            if (!component.board().isRow() || (*component.state)[cell] % 2 == 1) {
                terms.add({index, cell});
            }
        }
    }

    [[nodiscard]] Explained::Argument argue(CellRef cell) const {
        const Component& game = position_[cell.component];
        const Message name = nameOf(position_, cell);
        const auto* words = game.ruleset->as<Explained>();
        return words != nullptr
                   ? words->argue({*game.state, cell.cell, position_.numberOf(cell), name})
                   : Explained::Argument{{phrase("Why", "Take %1 as the example. Its value comes from its options: "
                                                        "the values that the players can move to.")
                                              .with(name)}};
    }

    Explained::Argument introduce(CellRef cell, const Message& usualHeading) {
        Explained::Argument argument = argue(cell);
        steps_.push_back({argument.heading.empty() ? usualHeading : argument.heading, argument.sentences, {cell}});
        return argument;
    }

    void explainNumberCell(CellRef cell) {
        const Component& component = position_[cell.component];
        introduce(cell, phrase("Why", "This game is a number"));
        if (component.negated) {
            steps_.back().sentences.push_back(
                phrase("Why", "Its minus sign swaps the players, and so the sign of every value."));
        }
        const auto best = [&](Player player) -> std::optional<Message> {
            const std::optional<Number> option =
                component.ruleset->as<Numbers>()->bestOption(*component.state, cell.cell, component.roleOf(player));
            return option ? std::optional(brief(component.negated ? -*option : *option)) : std::nullopt;
        };
        const NumberLine line{best(Player::Left), brief(cellValue(position_, cell)), best(Player::Right)};
        const Message name = nameOf(position_, cell);
        steps_.push_back(
            {phrase("Why", "Each player's best option"),
             {line.left ? phrase("Why", "In %1, Alice wants a high value. The highest that she can move to is %2.")
                              .with(name, *line.left)
                        : phrase("Why", "Alice has no move in %1.").with(name),
              line.right
                  ? phrase("Why", "Bob wants a low one. The lowest that he can move to is %1.").with(*line.right)
                  : phrase("Why", "Bob has no move in it.")},
             {cell}});
        steps_.push_back(
            {phrase("Why", "The simplest number"),
             {phrase("Why", "The value of %1 is the simplest number above Alice's options and below Bob's: %2.")
                  .with(name, line.value),
              phrase("Why", "Simplest means the whole number nearest 0, or else the fraction with the smallest "
                            "denominator among 2, 4, 8, …")},
             {cell},
             line});
    }

    void addNumbers() {
        Ledger ledger;
        Number others = analysis_.value().number;
        for (const CellRef cell : numbers_.listed()) {
            const Number term = cellValue(position_, cell).number;
            ledger.rows.push_back({nameOf(position_, cell), brief(term)});
            others = numbers_.count > mostRows ? others - term : others;
        }
        if (numbers_.count > mostRows) {
            ledger.rows.push_back(
                {phrase("Why", "%1 others").with(numbers_.count - ledger.rows.size()), brief(others)});
        }
        ledger.rows.push_back({phrase("Why", "sum"), brief(analysis_.value().number)});
        steps_.push_back({phrase("Why", "The exact sum"),
                          {phrase("Why", "Numbers add as usual.")},
                          numbers_.first,
                          std::move(ledger)});
    }

    void explainNimberCell(CellRef cell) {
        std::vector<Step> own = classicStepsToValue(position_, cell);
        if (own.empty()) {
            own = explainGreenDrawing(position_, cell, job_);
        }
        if (!own.empty()) {
            std::ranges::move(own, std::back_inserter(steps_));
            return;
        }
        const Explained::Argument argument = introduce(cell, phrase("Why", "A game and its options"));
        const Message subject = argument.subject.empty() ? nameOf(position_, cell) : argument.subject;
        const std::uint64_t sg = cellValue(position_, cell).nimber.size;
        if (sg == uncomputedNimber.size || !argument.needsMex) {
            return;
        }
        Step step{phrase("Why", "The mex is the first gap"), {}, {cell}};
        if (sg >= longestStrip) {
            step.sentences = {
                phrase("Why",
                       "The options of %1 have every SG value below %2, and not %2 itself. So its SG value is %2.")
                    .with(subject, sg)};
        } else {
            step.sentences = argument.options;
            if (step.sentences.empty()) {
                step.sentences = {phrase("Why", "Each move from %1 leads to an option with an SG value of its own.")
                                      .with(subject)};
            }
            step.sentences.push_back(
                phrase("Why", "The first value that no option has, the mex, is %1. That is its SG value.")
                    .with(sg));
            step.picture = stripOf(position_[cell.component], cell.cell, sg);
        }
        steps_.push_back(std::move(step));
    }

    // A cell may have 10^18 options. It has one worth *v exactly if it has a winning move beside *v.
    [[nodiscard]] MexStrip stripOf(const Component& component, std::size_t cell, std::uint64_t sg) const {
        MexStrip strip{std::vector<bool>(sg, true), sg};
        strip.present.push_back(false);
        const auto alone =
            std::make_shared<const State>(normal::cellAlone(*component.ruleset, *component.state, cell));
        for (const std::uint64_t option : {sg + 1, sg + 2}) {
            strip.present.push_back(
                normal::winningMoves(*component.ruleset, alone, Player::Left, {{}, {sg ^ option}}, job_).count() >
                0);
        }
        return strip;
    }

    void addNimbers() {
        for (const SharedRuleset& ruleset : position_.rulesets()) {
            const auto* words = ruleset->as<Explained>();
            if (const auto argument = words != nullptr ? words->beforeNimSum(nimbers_.count > 0) : std::nullopt) {
                steps_.push_back({argument->heading, argument->sentences, nimbers_.first});
            }
        }
        steps_.push_back(
            {phrase("Why", "The nim-sum"),
             {phrase(
                 "Why",
                 "SG values add in binary, without carrying: a column gives 1 if it has an odd number of ones.")},
             nimbers_.first,
             nimSum()});
    }

    // This is Bouton's argument.
    void explainNim() {
        steps_.push_back({phrase("Why", "The nim-sum"),
                          {phrase("Why", "Write the heaps' sizes in binary, and add them without carrying: a "
                                         "column gives 1 if it has an odd number of ones.")},
                          nimbers_.first,
                          nimSum()});
        steps_.push_back(
            {phrase("Why", "Always move to 0"),
             {phrase("Why", "From the nim-sum 0, a move changes one row, and so spoils some column."),
              phrase(
                  "Why",
                  "From any other nim-sum, a heap with a 1 in its highest column can be lowered to mend them all."),
              phrase("Why", "The game ends at 0, so the player who keeps moving to 0 takes the last counter.")}});
    }

    [[nodiscard]] Ledger nimSum() const {
        Explained::Terms terms;
        std::uint64_t others = analysis_.value().nimber.size;
        for (const CellRef cell : nimbers_.listed()) {
            terms.emplace_back(nameOf(position_, cell), cellValue(position_, cell).nimber.size);
            others ^= terms.back().second;
        }
        if (nimbers_.count > mostRows) {
            terms.emplace_back(phrase("Why", "%1 others").with(nimbers_.count - terms.size()), others);
        }
        terms.emplace_back(phrase("Why", "nim-sum"), analysis_.value().nimber.size);
        return binaryLedger(terms);
    }

    const Analysis& analysis_;
    const Position& position_;
    const Job& job_;
    Terms numbers_;
    Terms nimbers_;
    std::vector<Step> steps_;
};

}  // namespace

std::vector<Step> explainValue(const Analysis& analysis, std::optional<CellRef> example, const Job& job) {
    return needsForms(analysis.position()) ? ValueExplainer(analysis, job).explainWithForms(example)
                                           : ValueExplainer(analysis, job).explain(example);
}

bool needsForms(const Position& position) {
    return std::ranges::any_of(position.components(), [](const Component& game) { return needsForms(game); });
}

bool isNim(const Position& position) {
    return !position.empty() && std::ranges::all_of(position.rulesets(), [](const SharedRuleset& game) {
        return game->as<Explained>() != nullptr && game->as<Explained>()->isNim();
    });
}

}  // namespace nimscope
