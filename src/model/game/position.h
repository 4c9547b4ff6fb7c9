#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "model/game/grid.h"
#include "model/game/ruleset.h"

namespace nimscope {

// One game of a sum. Bags or pairs that stand side by side share a component, and so share one allocation.
struct Component {
    SharedRuleset ruleset;
    SharedState state;
    bool negated = false;  // the players have swapped roles

    Component(SharedRuleset ruleset, State state, bool negated = false);

    [[nodiscard]] Shape shape() const { return ruleset->shape(); }
    [[nodiscard]] std::size_t cellCount() const { return cellsIn(shape(), *state); }
    // A grid's counts are its rows and its columns.
    [[nodiscard]] Count count(std::size_t cell, std::size_t counter = 0) const {
        if (shape() == Shape::Grid) {
            return counter == 0 ? GridView(*state).rows() : GridView(*state).columns();
        }
        return (*state)[(cell * countsPerCell(shape())) + counter];
    }
    // Whose moves of the ruleset `player` has here.
    [[nodiscard]] Player roleOf(Player player) const { return negated ? opponent(player) : player; }
    // Turns a value that the ruleset gives into what it is worth in the sum.
    [[nodiscard]] Value signedValue(const Value& value) const { return negated ? -value : value; }

    bool operator==(const Component& other) const;
};

// A pile, bag, heap or token of a position.
struct CellRef {
    std::size_t component = 0;
    std::size_t cell = 0;

    friend auto operator<=>(const CellRef&, const CellRef&) = default;
};

[[nodiscard]] inline CellRef cellOf(const SumMove& move) { return {move.component, move.move.cell}; }

// A sum of games. It is immutable and cheap to copy, so a copy is a snapshot for another thread.
class Position {
public:
    Position();
    // Drops components without cells, and joins neighbouring bags. Throws Error past a limit.
    explicit Position(std::vector<Component> components);

    [[nodiscard]] const std::vector<Component>& components() const { return data_->components; }
    [[nodiscard]] const Component& operator[](std::size_t component) const { return data_->components[component]; }
    [[nodiscard]] bool empty() const { return data_->components.empty(); }
    // Whether both players have the same moves throughout.
    [[nodiscard]] bool impartial() const { return data_->impartial; }
    // Each ruleset that occurs, once, in order of first appearance.
    [[nodiscard]] const std::vector<SharedRuleset>& rulesets() const { return data_->rulesets; }
    // The number of counts in all the states: a measure of what work on this position costs.
    [[nodiscard]] std::size_t weight() const { return data_->weight; }

    // Whether work on it takes so little time that it is best done at once.
    [[nodiscard]] bool isLight() const;

    // Boards lay all the cells in one row, in which each has a slot.
    [[nodiscard]] std::size_t cellCount() const { return data_->cellCount; }
    [[nodiscard]] std::size_t slotOf(CellRef cell) const { return data_->starts[cell.component].slot + cell.cell; }
    [[nodiscard]] CellRef cellAt(std::size_t slot) const;
    [[nodiscard]] bool contains(CellRef cell) const;

    // The index of the cell's term in the notation, where each bag is a term.
    [[nodiscard]] std::size_t termOf(CellRef cell) const;
    // What the cell is called: piles count from 0 and coins from 1 in each row; the others run on through the sum.
    [[nodiscard]] std::size_t numberOf(CellRef cell) const {
        return data_->starts[cell.component].number + cell.cell;
    }
    // Which row of piles or of coins this is, if the position has several.
    [[nodiscard]] std::optional<std::size_t> rowOf(std::size_t component) const;

    bool operator==(const Position& other) const;
    // Whether one is a copy of the other. Unlike ==, this takes no time.
    [[nodiscard]] bool isSameSnapshot(const Position& other) const { return data_ == other.data_; }

private:
    static constexpr std::size_t shapeCount = static_cast<std::size_t>(Shape::Token) + 1;

    struct Start {
        std::size_t slot = 0;
        std::size_t term = 0;
        std::size_t number = 0;
        std::size_t row = 0;
    };
    struct Data {
        std::vector<Component> components;
        std::vector<Start> starts;
        std::vector<SharedRuleset> rulesets;
        std::size_t cellCount = 0;
        std::array<std::size_t, shapeCount> componentsOfShape{};
        std::size_t weight = 0;
        bool impartial = true;
    };

    std::shared_ptr<const Data> data_;
};

}  // namespace nimscope
