#include "model/analysis/explain_value.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "model/analysis/explain_forms.h"
#include "model/text/notation.h"
#include "model/text/value_text.h"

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

bool needsForms(const Component& component) {
    const Ruleset& rules = *component.ruleset;
    return component.shape() == Shape::Token
               ? !rules.value(*component.state, {}).isPlain()
               : !rules.description().impartial && !rules.isAlwaysNumber(*component.state);
}

class ValueExplainer {
public:
    ValueExplainer(const Analysis& analysis, const Job& job)
        : analysis_(analysis), position_(analysis.position()), job_(job) {}

    std::vector<Step> explainWithForms(std::optional<CellRef> example) && {
        const std::vector<Component>& games = position_.components();
        const auto first = std::ranges::find_if(games, [](const Component& game) { return needsForms(game); });
        CellRef cell = example.value_or(CellRef{static_cast<std::size_t>(first - games.begin()), 0});
        if (position_[cell.component].shape() == Shape::Token && !needsForms(position_[cell.component])) {
            cell = {static_cast<std::size_t>(first - games.begin()), 0};
        }
        const Component& game = position_[cell.component];
        if (needsForms(game)) {
            if (game.shape() != Shape::Token) {
                introduce(cell, phrase("Why", "A game and its options"));
            }
            std::ranges::move(explainCanonicalForm(position_, cell, job_), std::back_inserter(steps_));
        } else if (game.ruleset->description().impartial) {
            explainNimberCell(cell);
        } else {
            explainNumberCell(cell);
        }
        if (position_.cellCount() > 1) {
            steps_.push_back(explainSumOfGames(analysis_, job_));
        }
        return std::move(steps_);
    }

    std::vector<Step> explain(std::optional<CellRef> example) && {
        for (std::size_t component = 0; component < position_.components().size(); ++component) {
            collect(component);
        }
        if (example && position_[example->component].shape() != Shape::Token) {
            (position_[example->component].ruleset->description().impartial ? nimbers_ : numbers_).example =
                example;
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
        if (component.shape() == Shape::Token) {
            const Value value = cellValue(position_, {index, 0});
            if (value.number.sign() != 0 || value.isNumber()) {
                numbers_.add({index, 0});
            }
            if (!value.isNumber()) {
                nimbers_.add({index, 0});
            }
            return;
        }
        const bool impartial = component.ruleset->description().impartial;
        Terms& terms = impartial ? nimbers_ : numbers_;
        terms.example = terms.example.value_or(CellRef{index, 0});
        hasPiles_ = hasPiles_ || component.shape() == Shape::Piles;
        for (std::size_t cell = 0; cell < component.cellCount(); ++cell) {
            job_.step(cell, component.cellCount());
            if (!isRow(component.shape()) || (*component.state)[cell] % 2 == 1) {
                terms.add({index, cell});
            }
        }
    }

    void introduce(CellRef cell, Message heading) {
        const Component& component = position_[cell.component];
        steps_.push_back({std::move(heading),
                          component.ruleset->introduce(*component.state, cell.cell, position_.numberOf(cell)),
                          {cell},
                          {},
                          {}});
    }

    void explainNumberCell(CellRef cell) {
        const Component& component = position_[cell.component];
        introduce(cell, component.shape() == Shape::Bags ? phrase("Why", "A bag is a number")
                                                         : phrase("Why", "This game is a number"));
        if (component.negated) {
            steps_.back().sentences.push_back(
                phrase("Why", "Its minus sign swaps the players, and so the sign of every value."));
        }
        const auto best = [&](Player player) -> std::optional<Message> {
            const std::optional<Number> option =
                component.ruleset->bestOption(*component.state, cell.cell, component.roleOf(player));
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
             {cell},
             {},
             {}});
        steps_.push_back(
            {phrase("Why", "The simplest number"),
             {phrase("Why", "The value of %1 is the simplest number above Alice's options and below Bob's: %2.")
                  .with(name, line.value),
              phrase("Why", "Simplest means the whole number nearest 0, or else the fraction with the smallest "
                            "denominator among 2, 4, 8, …")},
             {cell},
             line,
             {}});
    }

    void addNumbers() {
        Ledger ledger;
        Number others = analysis_.value().number;
        for (const CellRef cell : numbers_.listed()) {
            const Number term = cellValue(position_, cell).number;
            ledger.rows.push_back({nameOf(position_, cell), brief(term), {}});
            others = numbers_.count > mostRows ? others - term : others;
        }
        if (numbers_.count > mostRows) {
            ledger.rows.push_back(
                {phrase("Why", "%1 others").with(numbers_.count - ledger.rows.size()), brief(others), {}});
        }
        ledger.rows.push_back({phrase("Why", "sum"), brief(analysis_.value().number), {}});
        steps_.push_back({phrase("Why", "The exact sum"),
                          {phrase("Why", "Numbers add as usual.")},
                          numbers_.first,
                          std::move(ledger),
                          {}});
    }

    // The heading of the first step, and what the cell's own game is called.
    [[nodiscard]] std::pair<Message, Message> nimberWordsOf(CellRef cell) const {
        const Message name = nameOf(position_, cell);
        switch (position_[cell.component].shape()) {
            case Shape::Piles:
                return {phrase("Why", "A stone is a game"), phrase("Why", "a stone in %1").with(name)};
            case Shape::Turns:
                return {phrase("Why", "A head is a game"), phrase("Why", "a head at %1").with(name)};
            case Shape::Tuple2:
            case Shape::Tuple3:
            case Shape::Tuple4:
                return {phrase("Why", "A game and its options"), name};
            case Shape::Pairs:
                return {phrase("Why", "Cold pairs"), name};
            default:
                return {phrase("Why", "A heap is a game"), name};
        }
    }

    void explainNimberCell(CellRef cell) {
        const Component& component = position_[cell.component];
        const bool piles = component.shape() == Shape::Piles;
        const auto [heading, subject] = nimberWordsOf(cell);
        introduce(cell, heading);
        const std::uint64_t sg = cellValue(position_, cell).nimber.size;
        if (sg == uncomputedNimber.size || (component.shape() == Shape::Pairs && sg == 0)) {
            return;
        }
        Step step{phrase("Why", "The mex is the first gap"), {}, {cell}, {}, {}};
        if (sg >= longestStrip) {
            step.sentences = {
                phrase("Why",
                       "The options of %1 have every SG value below %2, and not %2 itself. So its SG value is %2.")
                    .with(subject, sg)};
        } else {
            step.sentences = {
                piles ? phrase("Why", "Each move of %1 leaves two stones, worth the xor of their SG values.")
                            .with(subject)
                      : phrase("Why", "Each move from %1 leads to an option with an SG value of its own.")
                            .with(subject),
                phrase("Why", "The first value that no option has, the mex, is %1. That is its SG value.")
                    .with(sg)};
            if (component.shape() == Shape::Heaps && splits(component, cell.cell)) {
                step.sentences.insert(step.sentences.begin() + 1,
                                      phrase("Why", "An option of two heaps is worth the xor of their SG values."));
            }
            step.picture = stripOf(component, cell.cell, sg);
        }
        steps_.push_back(std::move(step));
    }

    // The cell as a game of its own: in a row, with one stone or head.
    static SharedState alone(const Component& component, std::size_t cell) {
        const std::size_t width = countsPerCell(component.shape());
        if (!isRow(component.shape())) {
            const StateView counts = StateView(*component.state).subspan(cell * width, width);
            return std::make_shared<const State>(counts.begin(), counts.end());
        }
        const bool piles = component.shape() == Shape::Piles;
        State row(piles ? component.cellCount() - cell : cell + 1);
        (piles ? row.front() : row.back()) = 1;
        return std::make_shared<const State>(std::move(row));
    }

    [[nodiscard]] bool splits(const Component& component, std::size_t cell) const {
        const MoveSet moves = component.ruleset->legalMoves(alone(component, cell), Player::Left, job_);
        return moves.count() > 0 && cutOf(moves.at(moves.count() - 1)).part > 0;
    }

    // A cell may have 10^18 options. It has one worth *v exactly if it has a winning move beside *v.
    [[nodiscard]] MexStrip stripOf(const Component& component, std::size_t cell, std::uint64_t sg) const {
        MexStrip strip{std::vector<bool>(sg, true), sg};
        strip.present.push_back(false);
        for (const std::uint64_t option : {sg + 1, sg + 2}) {
            strip.present.push_back(
                component.ruleset->winningMoves(alone(component, cell), Player::Left, {{}, {sg ^ option}}, job_)
                    .count() > 0);
        }
        return strip;
    }

    void addNimbers() {
        if (hasPiles_) {
            steps_.push_back(
                {phrase("Why", "Pairs cancel"),
                 {phrase("Why", "Two stones in one pile cancel: whatever one player does with the first, the other "
                                "copies with the second."),
                  nimbers_.count == 0 ? phrase("Why", "Every pile is even, so nothing is left.")
                                      : phrase("Why", "So only the odd piles count, with one stone each.")},
                 nimbers_.first,
                 {},
                 {}});
        }
        std::vector<std::pair<Message, std::uint64_t>> terms;
        std::uint64_t others = analysis_.value().nimber.size;
        for (const CellRef cell : nimbers_.listed()) {
            terms.emplace_back(nameOf(position_, cell), cellValue(position_, cell).nimber.size);
            others ^= terms.back().second;
        }
        if (nimbers_.count > mostRows) {
            terms.emplace_back(phrase("Why", "%1 others").with(nimbers_.count - terms.size()), others);
        }
        terms.emplace_back(phrase("Why", "nim-sum"), analysis_.value().nimber.size);
        steps_.push_back(
            {phrase("Why", "The nim-sum"),
             {phrase(
                 "Why",
                 "SG values add in binary, without carrying: a column gives 1 if it has an odd number of ones.")},
             nimbers_.first,
             binaryLedger(terms),
             {}});
    }

    const Analysis& analysis_;
    const Position& position_;
    const Job& job_;
    Terms numbers_;
    Terms nimbers_;
    bool hasPiles_ = false;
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

Ledger binaryLedger(const std::vector<std::pair<Message, std::uint64_t>>& terms) {
    std::uint64_t allBits = 1;
    for (const auto& term : terms) {
        allBits |= term.second;
    }
    Ledger ledger;
    for (const auto& [label, value] : terms) {
        ledger.rows.push_back(
            {label, math(std::to_string(value)), fmt::format("{:0{}b}", value, std::bit_width(allBits))});
    }
    return ledger;
}

}  // namespace nimscope
