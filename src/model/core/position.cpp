#include "model/core/position.h"

#include <algorithm>
#include <unordered_set>

namespace nimscope {
namespace {

bool joins(const Component& a, const Component& b) {
    return a.board().isTermPerCell() && a.ruleset == b.ruleset && a.negated == b.negated;
}

std::vector<Component> joinNeighbours(std::vector<Component> components) {
    std::erase_if(components, [](const Component& component) { return component.cellCount() == 0; });
    std::vector<Component> joined;
    for (std::size_t first = 0, last = 1; first < components.size(); first = last++) {
        while (last < components.size() && joins(components[first], components[last])) {
            ++last;
        }
        if (last > first + 1) {
            State state;
            for (std::size_t index = first; index < last; ++index) {
                state.insert(state.end(), components[index].state->begin(), components[index].state->end());
            }
            components[first].state = std::make_shared<const State>(std::move(state));
        }
        joined.push_back(std::move(components[first]));
    }
    return joined;
}

}  // namespace

Component::Component(SharedRuleset ruleset, State state, bool negated)
    : ruleset(std::move(ruleset)), state(std::make_shared<const State>(std::move(state))), negated(negated) {}

bool Component::operator==(const Component& other) const {
    return ruleset == other.ruleset && negated == other.negated && (state == other.state || *state == *other.state);
}

Position::Position() : data_(std::make_shared<const Data>()) {}

Position::Position(std::vector<Component> components, Convention convention) {
    Data data;
    data.components = joinNeighbours(std::move(components));
    data.convention = convention;
    // By the name of the cells: how many cells have it so far, or how many rows.
    std::map<std::string_view, std::size_t> named;
    std::unordered_set<const Ruleset*> met;
    std::size_t terms = 0;
    for (const Component& component : data.components) {
        const BoardKind& board = component.board();
        std::size_t& before = named[board.cells().name.text];
        data.starts.push_back(board.isRow() ? Start{data.cellCount, terms, board.cells().firstInRow, before}
                                            : Start{data.cellCount, terms, before, {}});
        before += board.isRow() ? 1 : component.cellCount();
        terms += board.isTermPerCell() ? component.cellCount() : 1;
        data.cellCount += component.cellCount();
        data.weight += component.state->size();
        data.impartial = data.impartial && component.ruleset->isImpartialAt(*component.state);
        if (met.insert(component.ruleset.get()).second) {
            data.rulesets.push_back(component.ruleset);
            data.mayRepeat = data.mayRepeat || component.ruleset->description().cycles;
            data.hasScore = data.hasScore || component.ruleset->as<Scored>() != nullptr;
            data.hasOwnEnding = data.hasOwnEnding || component.ruleset->description().ownEnding;
        }
    }
    for (std::size_t index = 0; index < data.starts.size(); ++index) {
        if (data.starts[index].row && named[data.components[index].board().cells().name.text] == 1) {
            data.starts[index].row.reset();
        }
    }
    if (data.cellCount > limits::cells) {
        throw pastLimit(tooManyCells());
    }
    if (data.components.size() > limits::components) {
        throw pastLimit(tooManyComponents());
    }
    data_ = std::make_shared<const Data>(std::move(data));
}

bool Position::isLight() const {
    // Without values it may take a search, which a caller breaks off if it proves not to be quick.
    if (!hasValues()) {
        return weight() <= 200;
    }
    return weight() <= 10'000 && std::ranges::all_of(components(), [](const Component& component) {
               const auto* slow = component.ruleset->as<SlowValues>();
               return slow == nullptr || slow->isQuick(*component.state);
           });
}

CellRef Position::cellAt(std::size_t slot) const {
    const auto start = std::prev(std::ranges::upper_bound(data_->starts, slot, {}, &Start::slot));
    return {static_cast<std::size_t>(start - data_->starts.begin()), slot - start->slot};
}

bool Position::contains(CellRef cell) const {
    return cell.component < components().size() && cell.cell < (*this)[cell.component].cellCount();
}

std::size_t Position::termOf(CellRef cell) const {
    return data_->starts[cell.component].term + ((*this)[cell.component].board().isTermPerCell() ? cell.cell : 0);
}

bool Position::operator==(const Position& other) const {
    return isSameSnapshot(other) || (convention() == other.convention() && components() == other.components());
}

Convention usualConventionOf(std::span<const Component> components) {
    const bool misere = std::ranges::any_of(components, [](const Component& component) {
        return component.ruleset->description().usualConvention == Convention::Misere;
    });
    return misere ? Convention::Misere : Convention::Normal;
}

Ending endingOf(const Position& position) {
    if (position.hasScore()) {
        return {phrase("Verdict", "The larger total wins."),
                phrase("Verdict", "On your turn, move in any one of the games. Play ends when the player to move "
                                  "cannot, and the larger total wins.")};
    }
    if (position.hasOwnEnding()) {
        const Message own = phrase("Verdict", "The game's own rules say who wins.");
        return {own, own};
    }
    Ending ending = endingOf(position.convention());
    for (Message* sentence : {&ending.alone, &ending.inSum}) {
        *sentence =
            position.mayRepeat() ? phrase("Verdict", "%1 Endless play is a draw.").with(*sentence) : *sentence;
    }
    return ending;
}

}  // namespace nimscope
