#pragma once

#include <memory>
#include <vector>

#include "model/core/ruleset.h"

namespace nimscope {

// One game of a sum. Bags or pairs that stand side by side share a component, and so share one allocation.
struct Component {
    SharedRuleset ruleset;
    SharedState state;
    bool negated = false;  // the players have swapped roles

    Component(SharedRuleset ruleset, State state, bool negated = false);

    [[nodiscard]] const BoardKind& board() const { return ruleset->board(); }
    // For code that a table has picked for this kind of board.
    template <typename Kind>
    [[nodiscard]] const Kind& boardAs() const {
        return static_cast<const Kind&>(board());
    }
    [[nodiscard]] std::size_t cellCount() const { return board().cellsIn(*state); }
    [[nodiscard]] Count count(std::size_t cell, std::size_t counter = 0) const {
        return (*state)[(cell * board().width()) + counter];
    }
    // Whose moves of the ruleset `player` has here.
    [[nodiscard]] Player roleOf(Player player) const { return negated ? opponent(player) : player; }
    // Turns a value that the ruleset gives into what it is worth in the sum.
    [[nodiscard]] Value signedValue(const Value& value) const { return negated ? -value : value; }

    bool operator==(const Component& other) const;
};

// A sum of games, under one convention. It is immutable and cheap to copy, so a copy is a snapshot for another
// thread.
class Position {
public:
    Position();
    // Drops components without cells, and joins neighbouring bags. Throws Error past a limit.
    explicit Position(std::vector<Component> components, Convention convention = Convention::Normal);

    [[nodiscard]] Convention convention() const { return data_->convention; }
    [[nodiscard]] const std::vector<Component>& components() const { return data_->components; }
    [[nodiscard]] const Component& operator[](std::size_t component) const { return data_->components[component]; }
    [[nodiscard]] bool empty() const { return data_->components.empty(); }
    // Whether both players have the same moves throughout.
    [[nodiscard]] bool impartial() const { return data_->impartial; }
    [[nodiscard]] bool mayRepeat() const { return data_->mayRepeat; }
    [[nodiscard]] bool hasScore() const { return data_->hasScore; }
    // See Description::ownEnding.
    [[nodiscard]] bool hasOwnEnding() const { return data_->hasOwnEnding; }
    // Whether each of its games has a value, and those add up. Only then may solve/normal be asked about it.
    [[nodiscard]] bool hasValues() const {
        return convention() == Convention::Normal && !mayRepeat() && !hasScore() && !hasOwnEnding();
    }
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
    [[nodiscard]] std::optional<std::size_t> rowOf(std::size_t component) const {
        return data_->starts[component].row;
    }

    bool operator==(const Position& other) const;
    // Whether one is a copy of the other. Unlike ==, this takes no time.
    [[nodiscard]] bool isSameSnapshot(const Position& other) const { return data_ == other.data_; }

private:
    struct Start {
        std::size_t slot = 0;
        std::size_t term = 0;
        std::size_t number = 0;
        std::optional<std::size_t> row;
    };
    struct Data {
        std::vector<Component> components;
        std::vector<Start> starts;
        std::vector<SharedRuleset> rulesets;
        std::size_t cellCount = 0;
        Convention convention = Convention::Normal;
        std::size_t weight = 0;
        bool impartial = true;
        bool mayRepeat = false;
        bool hasScore = false;
        bool hasOwnEnding = false;
    };

    std::shared_ptr<const Data> data_;
};

// Returns how a sum of these games is played where the notation does not say.
[[nodiscard]] Convention usualConventionOf(std::span<const Component> components);

// Returns who wins, as sentences of the rules.
[[nodiscard]] Ending endingOf(const Position& position);

// Returns "pile 3", "bag 0", "heap 1" and so on, or "term 2" for a plain value.
[[nodiscard]] inline Message nameOf(const Position& position, CellRef cell) {
    return position[cell.component].board().nameOf(position, cell);
}

}  // namespace nimscope
