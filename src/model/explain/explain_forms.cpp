#include "model/explain/steps.h"

#include <algorithm>

#include "model/values/value_text.h"

namespace nimscope {
namespace {

using Fate = OptionLists::Fate;

constexpr std::size_t mostOptions = 400;
constexpr std::size_t mostShown = 12;
constexpr std::size_t mostBypasses = 3;

bool isAsGood(Player player, const Value& a, const Value& b) { return player == Player::Left ? a >= b : a <= b; }

class FormExplainer {
public:
    FormExplainer(const Position& position, CellRef cell)
        : position_(position), cell_(cell), value_(cellValue(position, cell).settled()) {}

    std::vector<Step> explain(const Job& job) && {
        if (!collectOptions(job)) {
            add(phrase("Why", "The canonical form"),
                {phrase("Why", "It has too many options to list. Together they give %1.").with(brief(value_))});
            steps_.back().picture = {};
            return std::move(steps_);
        }
        add(phrase("Why", "The options"),
            {phrase("Why", "These are the values that each player can move %1 to, each listed once.")
                 .with(nameOf(position_, cell_))});
        removeDominated();
        std::size_t bypasses = 0;
        for (; !value_.isNumber() && bypasses < mostBypasses && (bypass(Player::Left) || bypass(Player::Right));
             ++bypasses) {
            removeDominated();
        }
        conclude();
        return std::move(steps_);
    }

private:
    struct Option {
        Value value;
        Fate fate = Fate::Kept;
    };

    std::vector<Option>& side(Player player) { return sides_[indexOf(player)]; }

    void offer(Player player, const Value& value, Fate fate) {
        if (std::ranges::find(side(player), value, &Option::value) == side(player).end()) {
            side(player).push_back({value.settled(), fate});
        }
    }

    bool collectOptions(const Job& job) {
        const Component& component = position_[cell_.component];
        for (const Player player : bothPlayers) {
            const MoveSet moves = component.ruleset->legalMoves(component.state, component.roleOf(player), job);
            if (moves.countIn(cell_.cell) > mostOptions) {
                return false;
            }
            const Value own = cellValue(position_, cell_);
            for (MoveCount index = 0; index < moves.countIn(cell_.cell); ++index) {
                offer(player,
                      own + valueChange(position_,
                                        {cell_.component, moves.at(moves.countBefore(cell_.cell) + index)}),
                      Fate::Kept);
            }
        }
        return true;
    }

    // Draws the options as they stand, and then drops those that are struck out.
    void add(Message heading, std::vector<Message> sentences) {
        OptionLists lists;
        for (std::size_t index = 0; index < 2; ++index) {
            std::vector<Option>& options = sides_[index];
            for (const Option& option : options) {
                if (lists.sides[index].size() < mostShown ||
                    (option.fate != Fate::Dominated && options.size() <= 2 * mostShown)) {
                    lists.sides[index].push_back({brief(option.value), option.fate});
                }
            }
            lists.unlisted[index] = options.size() - lists.sides[index].size();
            std::erase_if(options, [](const Option& option) {
                return option.fate == Fate::Dominated || option.fate == Fate::Reversed;
            });
            for (Option& option : options) {
                option.fate = Fate::Kept;
            }
        }
        steps_.push_back({std::move(heading), std::move(sentences), {cell_}, std::move(lists)});
    }

    void removeDominated() {
        std::vector<Message> sentences;
        for (const Player player : bothPlayers) {
            std::optional<Message> example;
            for (Option& option : side(player)) {
                const auto better = std::ranges::find_if(side(player), [&](const Option& other) {
                    return &other != &option && other.fate == Fate::Kept &&
                           isAsGood(player, other.value, option.value);
                });
                if (better != side(player).end()) {
                    option.fate = Fate::Dominated;
                    example = phrase("Why", "%1 never needs %2, because %3 is at least as good for %1.")
                                  .with(nameOf(player), brief(option.value), brief(better->value));
                    if (example->arguments[1].text == example->arguments[2].text) {  // both are cut short
                        example =
                            phrase(
                                "Why",
                                "%1 never needs an option that is struck out, because another is at least as good.")
                                .with(nameOf(player));
                    }
                }
            }
            if (example) {
                sentences.push_back(std::move(*example));
            }
        }
        if (!sentences.empty()) {
            add(phrase("Why", "Dominated options"), std::move(sentences));
        }
    }

    bool bypass(Player player) {
        for (Option& option : side(player)) {
            for (const Value& reply : option.value.options(opponent(player))) {
                if (isAsGood(opponent(player), reply, value_)) {
                    option.fate = Fate::Reversed;
                    const Message answer =
                        phrase("Why",
                               "If %1 moves to %2, %3 answers with %4, and is at least as well off as before.")
                            .with(nameOf(player), brief(option.value), nameOf(opponent(player)), brief(reply));
                    const std::vector<Value> further = reply.options(player);
                    for (const Value& next : further) {
                        offer(player, next, Fate::New);
                    }
                    add(phrase("Why", "A reversible option"),
                        {answer,
                         (further.empty()
                              ? phrase("Why", "%1 has no move from there, so the option simply goes.")
                              : phrase("Why",
                                       "So the option is bypassed: it gives way to those that %1 has from there."))
                             .with(nameOf(player))});
                    return true;
                }
            }
        }
        return false;
    }

    void conclude() {
        if (value_.isNumber()) {
            add(phrase("Why", "The simplest number"),
                {phrase("Why",
                        "A number fits if no option of Alice's is at least it, and none of Bob's is at most it. "
                        "The value is the simplest number that fits: %1.")
                     .with(brief(value_))});
            return;
        }
        bool finished = true;
        for (const Player player : bothPlayers) {
            const std::vector<Option> before = std::exchange(side(player), {});
            for (const Value& option : value_.options(player)) {
                offer(player, option, Fate::Kept);
                finished = finished && std::ranges::find(before, option, &Option::value) != before.end();
            }
            finished = finished && before.size() == side(player).size();
        }
        add(phrase("Why", "The canonical form"),
            {finished ? phrase("Why", "No option is dominated or reversible now. What is left is written %1.")
                            .with(brief(value_))
                      : phrase("Why", "More steps of the same two kinds leave these options, written %1.")
                            .with(brief(value_))});
    }

    const Position& position_;
    CellRef cell_;
    Value value_;
    std::array<std::vector<Option>, 2> sides_;
    std::vector<Step> steps_;
};

}  // namespace

std::vector<Step> explainCanonicalForm(const Position& position, CellRef cell, const Job& job) {
    return FormExplainer(position, cell).explain(job);
}

Step explainSumOfGames(const Analysis& analysis, const Job& job) {
    constexpr std::size_t mostRows = 7;
    const Position& position = analysis.position();
    const std::size_t games = position.components().size();
    Step step{phrase("Why", "The exact sum"),
              {phrase("Why", "Games add up to a game, which has a canonical form of its own.")}};
    Ledger ledger;
    const bool byCell = position.cellCount() <= mostRows &&
                        std::ranges::none_of(position.components(), &BoardKind::isRow, &Component::board);
    for (std::size_t slot = 0; byCell && slot < position.cellCount(); ++slot) {
        step.cells.push_back(position.cellAt(slot));
        ledger.rows.push_back({nameOf(position, step.cells.back()), brief(cellValue(position, step.cells.back()))});
    }
    for (std::size_t index = 0; !byCell && index < (games > mostRows ? mostRows - 1 : games); ++index) {
        const Component& game = position[index];
        step.cells.push_back({index, 0});
        ledger.rows.push_back(
            {game.cellCount() == 1 ? nameOf(position, {index, 0}) : userText(game.ruleset->description().name),
             brief(game.signedValue(normal::value(*game.ruleset, *game.state, job)))});
    }
    if (games > mostRows) {
        ledger.rows.push_back({phrase("Why", "%1 others").with(games - ledger.rows.size()), math("...")});
    }
    ledger.rows.push_back({phrase("Why", "sum"), analysis.briefValue()});
    step.picture = std::move(ledger);
    return step;
}

std::vector<Message> explainByStops(const Value& value, Player mover) {
    const Number left = value.stop(Player::Left);
    const Number right = value.stop(Player::Right);
    std::vector<Message> sentences{
        left == right ? phrase("Why", "Whoever starts, best play stops at the number %1.").with(brief(left))
                      : phrase("Why", "Best play stops at the number %1 if Alice starts, and at %2 if Bob does.")
                            .with(brief(left), brief(right))};
    for (const Player first : bothPlayers) {
        if ((first == Player::Left ? left : right).sign() == 0) {
            sentences.push_back(phrase("Why", "If %1 starts, it is %2's turn when play reaches 0, so %2 loses.")
                                    .with(nameOf(first), nameOf(opponent(winner(value.outcome(), first)))));
        }
    }
    const std::array verdicts{
        phrase("Why", "So the sum is above 0, and Alice wins, whoever starts."),
        phrase("Why", "So the sum is below 0, and Bob wins, whoever starts."),
        phrase("Why", "So the sum is confused with 0: whoever starts wins, and that is %1.").with(nameOf(mover))};
    sentences.push_back(verdicts.at(static_cast<std::size_t>(value.outcome())));
    return sentences;
}

}  // namespace nimscope
