#include "model/game/edits.h"

#include <map>

namespace nimscope {
namespace {

template <typename Change>
Position withState(const Position& position, std::size_t index, const Change& change) {
    std::vector<Component> components = position.components();
    State state = *components[index].state;
    change(state);
    components[index].state = std::make_shared<const State>(std::move(state));
    return Position(std::move(components));
}

std::ptrdiff_t widthOf(const Position& position, CellRef cell) {
    return static_cast<std::ptrdiff_t>(countsPerCell(position[cell.component].shape()));
}

}  // namespace

Position withCount(const Position& position, CellRef cell, std::size_t counter, Count count) {
    if (count > limits::count) {
        throw Error(Error::Kind::Limit, countTooLarge());
    }
    const std::size_t index = (cell.cell * countsPerCell(position[cell.component].shape())) + counter;
    return withState(position, cell.component, [&](State& state) { state[index] = count; });
}

Position withNewCell(const Position& position, CellRef cell) {
    const std::ptrdiff_t width = widthOf(position, cell);
    return withState(position, cell.component, [&](State& state) {
        state.insert(state.begin() + (static_cast<std::ptrdiff_t>(cell.cell) * width),
                     static_cast<std::size_t>(width), 0);
    });
}

Position withoutCell(const Position& position, CellRef cell) {
    if (position[cell.component].cellCount() == 1) {
        return withoutComponent(position, cell.component);
    }
    const std::ptrdiff_t width = widthOf(position, cell);
    return withState(position, cell.component, [&](State& state) {
        const auto first = state.begin() + (static_cast<std::ptrdiff_t>(cell.cell) * width);
        state.erase(first, first + width);
    });
}

Position withoutComponent(const Position& position, std::size_t component) {
    std::vector<Component> components = position.components();
    components.erase(components.begin() + static_cast<std::ptrdiff_t>(component));
    return Position(std::move(components));
}

Position withComponent(const Position& position, Component component) {
    std::vector<Component> components = position.components();
    components.push_back(std::move(component));
    return Position(std::move(components));
}

Position afterMove(const Position& position, const SumMove& move) { return afterMoves(position, {&move, 1}); }

Position afterMoves(const Position& position, std::span<const SumMove> moves) {
    std::map<std::size_t, State> played;
    for (const SumMove& move : moves) {
        const Component& component = position[move.component];
        component.ruleset->play(played.try_emplace(move.component, *component.state).first->second, move.move);
    }
    std::vector<Component> components = position.components();
    for (auto& [index, state] : played) {
        components[index].state = std::make_shared<const State>(std::move(state));
    }
    return moves.empty() ? position : Position(std::move(components));
}

Position randomPosition(const std::vector<SharedRuleset>& rulesets, Random& random, unsigned size) {
    std::vector<Component> components;
    components.reserve(rulesets.size());
    for (const SharedRuleset& ruleset : rulesets) {
        components.emplace_back(ruleset, ruleset->randomState(random, size));
    }
    return Position(std::move(components));
}

}  // namespace nimscope
