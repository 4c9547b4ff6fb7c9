#include "model/game/position.h"

#include <algorithm>
#include <array>

namespace nimscope {
namespace {

bool joins(const Component& a, const Component& b) {
    return a.shape() == Shape::Bags && a.ruleset == b.ruleset && a.negated == b.negated;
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

Position::Position(std::vector<Component> components) {
    Data data;
    data.components = joinNeighbours(std::move(components));
    std::array<std::size_t, 4> cellsOfShape{};
    std::size_t terms = 0;
    for (const Component& component : data.components) {
        const Shape shape = component.shape();
        std::size_t& numbered = cellsOfShape[static_cast<std::size_t>(shape)];
        data.starts.push_back({data.cellCount, terms, shape == Shape::Piles ? 0 : numbered, data.rowCount});
        numbered += component.cellCount();
        terms += shape == Shape::Bags ? component.cellCount() : 1;
        data.cellCount += component.cellCount();
        data.rowCount += shape == Shape::Piles ? 1 : 0;
        data.weight += component.state->size();
        data.impartial = data.impartial && component.ruleset->isImpartialAt(*component.state);
        if (std::ranges::find(data.rulesets, component.ruleset) == data.rulesets.end()) {
            data.rulesets.push_back(component.ruleset);
        }
    }
    if (data.cellCount > limits::cells) {
        throw Error(Error::Kind::Limit, tooManyCells());
    }
    if (data.components.size() > limits::components) {
        throw Error(Error::Kind::Limit, tooManyComponents());
    }
    data_ = std::make_shared<const Data>(std::move(data));
}

CellRef Position::cellAt(std::size_t slot) const {
    const auto start = std::prev(std::ranges::upper_bound(data_->starts, slot, {}, &Start::slot));
    return {static_cast<std::size_t>(start - data_->starts.begin()), slot - start->slot};
}

bool Position::contains(CellRef cell) const {
    return cell.component < components().size() && cell.cell < (*this)[cell.component].cellCount();
}

std::size_t Position::termOf(CellRef cell) const {
    return data_->starts[cell.component].term + ((*this)[cell.component].shape() == Shape::Bags ? cell.cell : 0);
}

std::optional<std::size_t> Position::rowOf(std::size_t component) const {
    if (data_->rowCount < 2 || (*this)[component].shape() != Shape::Piles) {
        return std::nullopt;
    }
    return data_->starts[component].row;
}

bool Position::operator==(const Position& other) const {
    return isSameSnapshot(other) || components() == other.components();
}

}  // namespace nimscope
