#include "model/game/position.h"

#include <algorithm>
#include <unordered_set>

namespace nimscope {
namespace {

bool joins(const Component& a, const Component& b) {
    return isTermPerCell(a.shape()) && a.ruleset == b.ruleset && a.negated == b.negated;
}

// Cells of one name are numbered together.
Shape numberedWith(Shape shape) {
    if (shape == Shape::Tuple1) {
        return Shape::Heaps;
    }
    return isTuple(shape) ? Shape::Tuple2 : shape;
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
    std::array<std::size_t, shapeCount> cellsOfShape{};
    std::unordered_set<const Ruleset*> met;
    std::size_t terms = 0;
    for (const Component& component : data.components) {
        const Shape shape = component.shape();
        std::size_t& numbered = cellsOfShape[static_cast<std::size_t>(numberedWith(shape))];
        const std::size_t firstInRow = shape == Shape::Turns ? 1 : 0;
        data.starts.push_back({data.cellCount, terms, isRow(shape) ? firstInRow : numbered,
                               data.componentsOfShape[static_cast<std::size_t>(shape)]++});
        numbered += component.cellCount();
        terms += isTermPerCell(shape) ? component.cellCount() : 1;
        data.cellCount += component.cellCount();
        data.weight += component.state->size();
        data.impartial = data.impartial && component.ruleset->isImpartialAt(*component.state);
        if (met.insert(component.ruleset.get()).second) {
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

bool Position::isLight() const {
    return weight() <= 10'000 && std::ranges::all_of(components(), [](const Component& component) {
               return component.ruleset->isQuick(*component.state);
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
    return data_->starts[cell.component].term + (isTermPerCell((*this)[cell.component].shape()) ? cell.cell : 0);
}

std::optional<std::size_t> Position::rowOf(std::size_t component) const {
    const Shape shape = (*this)[component].shape();
    if (!isRow(shape) || data_->componentsOfShape[static_cast<std::size_t>(shape)] < 2) {
        return std::nullopt;
    }
    return data_->starts[component].row;
}

bool Position::operator==(const Position& other) const {
    return isSameSnapshot(other) || components() == other.components();
}

}  // namespace nimscope
