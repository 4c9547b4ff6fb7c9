#include "model/core/edits.h"

#include <map>

namespace nimscope {

Position withState(const Position& position, std::size_t component, State state) {
    std::vector<Component> components = position.components();
    components[component].state = std::make_shared<const State>(std::move(state));
    return Position(std::move(components), position.convention());
}

Position withCount(const Position& position, CellRef cell, std::size_t counter, Count count) {
    if (count > limits::count) {
        throw pastLimit(countTooLarge());
    }
    State state = *position[cell.component].state;
    state[(cell.cell * position[cell.component].board().width()) + counter] = count;
    return withState(position, cell.component, std::move(state));
}

Position withNewCell(const Position& position, CellRef cell) {
    const BoardKind::Cells& cells = position[cell.component].board().cells();
    State state = *position[cell.component].state;
    state.insert(state.begin() + static_cast<std::ptrdiff_t>(cell.cell * cells.width), cells.width, cells.fresh);
    return withState(position, cell.component, std::move(state));
}

Position withoutCell(const Position& position, CellRef cell) {
    if (position[cell.component].cellCount() == 1) {
        return withoutComponent(position, cell.component);
    }
    const Component& game = position[cell.component];
    return withState(position, cell.component, game.board().withCellReplaced(*game.state, cell.cell, {}));
}

Position withoutComponent(const Position& position, std::size_t component) {
    std::vector<Component> components = position.components();
    components.erase(components.begin() + static_cast<std::ptrdiff_t>(component));
    return Position(std::move(components), position.convention());
}

Position withComponent(const Position& position, Component component) {
    std::vector<Component> components = position.components();
    components.push_back(std::move(component));
    // A game that is usually played misère brings that with it, as it does in the notation.
    const Convention convention = position.convention() == Convention::Normal
                                      ? usualConventionOf({&components.back(), 1})
                                      : position.convention();
    return Position(std::move(components), convention);
}

Position withConvention(const Position& position, Convention convention) {
    return Position(position.components(), convention);
}

Position difference(const Position& a, const Position& b) {
    std::vector<Component> components = a.components();
    for (Component component : b.components()) {
        if (std::optional<State> negative = component.board().negative(*component.state)) {
            component = {component.ruleset, std::move(*negative)};
        } else {
            component.negated = !component.negated;
        }
        components.push_back(std::move(component));
    }
    return Position(std::move(components), a.convention());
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
    return moves.empty() ? position : Position(std::move(components), position.convention());
}

Position randomPosition(const std::vector<SharedRuleset>& rulesets, Random& random, unsigned size) {
    std::vector<Component> components;
    components.reserve(rulesets.size());
    for (const SharedRuleset& ruleset : rulesets) {
        components.emplace_back(ruleset, ruleset->randomState(random, size));
    }
    const Convention convention = usualConventionOf(components);
    return Position(std::move(components), convention);
}

}  // namespace nimscope
