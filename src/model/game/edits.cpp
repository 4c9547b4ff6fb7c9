#include "model/game/edits.h"

#include <map>

#include "model/game/tree.h"
#include "model/rulesets/grid_ruleset.h"
#include "model/rulesets/plain_value.h"

namespace nimscope {
namespace {

template <typename Change>
Position withChange(const Position& position, std::size_t index, const Change& change) {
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

Position withNextPiece(const Position& position, std::size_t component, std::size_t square) {
    const auto& rules = dynamic_cast<const GridRuleset&>(*position[component].ruleset);
    return withChange(position, component,
                      [&](State& grid) { setSquare(grid, square, rules.after(GridView(grid)[square])); });
}

Position withNextColour(const Position& position, std::size_t component, std::size_t edge) {
    return withChange(position, component, [edge](State& tree) {
        const auto [depth, colour] = edgeOf(tree[edge]);
        tree[edge] = countOf({depth, static_cast<EdgeColour>((static_cast<int>(colour) + 1) % 3)});
    });
}

Position withNewEdge(const Position& position, std::size_t component, std::optional<std::size_t> below) {
    return withChange(position, component, [below](State& tree) {
        if (tree.size() == limits::edges) {
            throw Error(Error::Kind::Limit, tooManyEdges());
        }
        tree.insert(tree.begin() + static_cast<std::ptrdiff_t>(below ? endOfBranch(tree, *below) : tree.size()),
                    countOf({below ? edgeOf(tree[*below]).depth + 1 : 0, EdgeColour::Blue}));
    });
}

Position withoutBranch(const Position& position, std::size_t component, std::size_t edge) {
    return withChange(position, component, [edge](State& tree) { cutBranch(tree, edge); });
}

Position withCount(const Position& position, CellRef cell, std::size_t counter, Count count) {
    if (count > limits::count) {
        throw Error(Error::Kind::Limit, countTooLarge());
    }
    const Component& component = position[cell.component];
    if (const auto* rules = dynamic_cast<const GridRuleset*>(component.ruleset.get())) {
        std::array size{component.count(0, 0), component.count(0, 1)};
        size[counter] = count;
        return withChange(position, cell.component,
                          [&](State& grid) { grid = rules->resized(grid, size[0], size[1]); });
    }
    const std::size_t index = (cell.cell * countsPerCell(position[cell.component].shape())) + counter;
    return withChange(position, cell.component, [&](State& state) { state[index] = count; });
}

Position withNewCell(const Position& position, CellRef cell) {
    const std::ptrdiff_t width = widthOf(position, cell);
    return withChange(position, cell.component, [&](State& state) {
        state.insert(state.begin() + (static_cast<std::ptrdiff_t>(cell.cell) * width),
                     static_cast<std::size_t>(width), position[cell.component].shape() == Shape::Cakes ? 1 : 0);
    });
}

Position withoutCell(const Position& position, CellRef cell) {
    if (position[cell.component].cellCount() == 1) {
        return withoutComponent(position, cell.component);
    }
    const std::ptrdiff_t width = widthOf(position, cell);
    return withChange(position, cell.component, [&](State& state) {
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

Position difference(const Position& a, const Position& b) {
    std::vector<Component> components = a.components();
    for (Component component : b.components()) {
        if (component.shape() == Shape::Token) {
            component = valueComponent(-component.ruleset->value(*component.state, {}));
        } else {
            component.negated = !component.negated;
        }
        components.push_back(std::move(component));
    }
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
