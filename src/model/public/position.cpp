// What a Position is made of. verdicts.cpp has who wins it.
#include "model/public/nimscope/position.h"

#include <fmt/format.h>

#include <ostream>

#include "model/core/edits.h"
#include "model/games/registry.h"
#include "model/notation/notation.h"
#include "model/public/access.h"
#include "model/solve/analysis.h"
#include "model/support/search.h"

namespace nimscope::cgt {
namespace {

Scripts rulesetsOf(const std::vector<Game>& games) {
    Scripts rulesets;
    std::map<std::string_view, const Ruleset*> named;
    for (const Game& game : games) {
        const SharedRuleset& ruleset = rulesets.emplace_back(Access::inner(game));
        const std::string& name = ruleset->description().name;
        if (named.try_emplace(name, ruleset.get()).first->second != ruleset.get()) {
            throw std::invalid_argument(fmt::format("two different games are both called {}", name));
        }
    }
    return rulesets;
}

}  // namespace

const nimscope::Position& Access::inner(const Position& position) {
    static const nimscope::Position empty;
    return position.data_ ? position.data_->position : empty;
}

Position Access::outer(nimscope::Position position) {
    Position outer;
    outer.data_ = std::make_shared<const Position::Data>(Position::Data{std::move(position)});
    return outer;
}

Position::Position(const Value& value, const Budget& budget)
    : Position(underBudget(budget, [&](const Job& /*job*/) {
          return Access::outer(nimscope::Position({valueComponent(Access::inner(value))}));
      })) {}

Position Position::read(std::string_view text, const Budget& budget) { return read(text, {}, budget); }

Position Position::read(std::string_view text, const std::vector<Game>& games, const Budget& budget) {
    return underBudget(budget,
                       [&](const Job& job) { return Access::outer(parsePosition(text, job, rulesetsOf(games))); });
}

std::string Position::text() const {
    return underBudget({}, [&](const Job& /*job*/) { return toText(Access::inner(*this)); });
}

std::size_t Position::termCount() const {
    const nimscope::Position& sum = Access::inner(*this);
    return sum.empty() ? 0 : sum.termOf(sum.cellAt(sum.cellCount() - 1)) + 1;
}

Position Position::term(std::size_t index) const {
    if (index >= termCount()) {
        throw std::invalid_argument(
            fmt::format("there is no term with index {}: their count is {}", index, termCount()));
    }
    const nimscope::Position& sum = Access::inner(*this);
    const auto firstTermOf = [&](std::size_t component) { return sum.termOf({component, 0}); };
    const std::size_t component =
        countLeading(sum.components().size(), [&](std::size_t other) { return firstTermOf(other) <= index; }) - 1;
    Component game = sum[component];
    if (game.board().isTermPerCell()) {
        const StateView cell = game.board().cellOf(*game.state, index - firstTermOf(component));
        game.state = std::make_shared<const nimscope::State>(cell.begin(), cell.end());
    }
    return Access::outer(nimscope::Position({std::move(game)}, sum.convention()));
}

bool Position::isMisere() const { return Access::inner(*this).convention() == Convention::Misere; }

Position Position::misere() const {
    return Access::outer(withConvention(Access::inner(*this), Convention::Misere));
}

Position Position::normal() const {
    return Access::outer(withConvention(Access::inner(*this), Convention::Normal));
}

Moves Position::moves(Player player, const Budget& budget) const {
    const nimscope::Position& sum = Access::inner(*this);
    return underBudget(budget, [&](const Job& job) {
        return Access::outer(sum, player, legalMoves(sum, innerPlayer(player), job));
    });
}

Position Position::play(const Move& move) const {
    const auto& played = Access::inner(move);
    if (played.position != Access::inner(*this)) {
        throw std::invalid_argument("this move belongs to another position");
    }
    return underBudget({},
                       [&](const Job& /*job*/) { return Access::outer(afterMove(played.position, played.move)); });
}

Position operator-(const Position& position) { return Position() - position; }

Position operator+(const Position& a, const Position& b) {
    std::vector<Component> components = Access::inner(a).components();
    const std::vector<Component>& more = Access::inner(b).components();
    components.insert(components.end(), more.begin(), more.end());
    const Convention convention = a.isMisere() || b.isMisere() ? Convention::Misere : Convention::Normal;
    return withStandardErrors([&] { return Access::outer(nimscope::Position(std::move(components), convention)); });
}

Position operator-(const Position& a, const Position& b) {
    return underBudget({}, [&](const Job& /*job*/) {
        return Access::outer(difference(Access::inner(b.isMisere() ? a.misere() : a), Access::inner(b)));
    });
}

bool operator==(const Position& a, const Position& b) { return Access::inner(a) == Access::inner(b); }

std::ostream& operator<<(std::ostream& stream, const Position& position) { return stream << position.text(); }

std::ostream& operator<<(std::ostream& stream, Outcome outcome) { return stream << static_cast<char>(outcome); }

}  // namespace nimscope::cgt
