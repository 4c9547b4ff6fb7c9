#pragma once

#include "model/core/move_set.h"
#include "model/support/pinned.h"
#include "model/values/value.h"

// What a game may offer beyond its moves. It opts in by deriving from Offering (see ruleset.h), and a caller asks
// with Ruleset::as(). The conformance test checks every shortcut here against plain minimax.
namespace nimscope {

class Position;

// The first group are shortcuts that hold under normal play alone. solve/normal/values.h asks for them.

// Values that need no walk over the whole game tree.
struct Values : Interface {
    [[nodiscard]] virtual Value value(StateView state, const Job& job) const = 0;
    // Returns the value after a legal move, less the value before it.
    [[nodiscard]] virtual Value valueChange(StateView state, const Move& move) const = 0;
};

// Values that may take long to find. A game without this is taken to be quick at every size.
struct SlowValues : Interface {
    // Returns whether the state, and all that can follow it, takes no longer to analyse than to read.
    [[nodiscard]] virtual bool isQuick(StateView state) const = 0;
    // Returns a cell's value if that can be had without waiting.
    [[nodiscard]] virtual std::optional<Value> knownValue(StateView state, std::size_t cell) const = 0;
};

// Cells that are numbers.
struct Numbers : Interface {
    // Returns whether each cell is a number, and so is all that can follow it.
    [[nodiscard]] virtual bool isAlwaysNumber(StateView /*state*/) const { return true; }
    // Returns the number that `player` likes best among their options in such a cell, if they have any.
    [[nodiscard]] virtual std::optional<Number> bestOption(StateView state, std::size_t cell,
                                                           Player player) const = 0;
};

// Winning moves that are found without trying each move.
struct Wins : Interface {
    // Returns the moves with which `player` wins a sum that holds this state and is worth `sum` in all.
    [[nodiscard]] virtual MoveSet winningMoves(const SharedState& state, Player player, const Value& sum,
                                               const Job& job) const = 0;
};

// The same for an impartial game, which need only find its moves to a wanted SG value.
struct NimberMoves : Interface {
    // Returns the moves that change the state's SG value by xor with `change`, which is not 0.
    [[nodiscard]] virtual MoveSet movesChangingValueBy(const SharedState& state, Nimber change,
                                                       const Job& job) const = 0;
};

// Rows of a table that are quicker found together than one by one.
struct TableRows : Interface {
    [[nodiscard]] virtual std::vector<Value> tableValues(std::int64_t from, std::int64_t to,
                                                         const Job& job) const = 0;
};

// A game in which moves gain points, and the larger total wins.
struct Scored : Interface {
    // Returns Left's points so far, less Right's.
    [[nodiscard]] virtual Wide lead(StateView state) const = 0;
    // Leaves a state with the same play ahead, and no lead.
    virtual void clearLead(State& state) const = 0;
};

// The second group serves boards, charts and explanations.

// States that differ in one size n, for a chart of value against size.
struct Family {
    static constexpr Count largest = 200;

    Message title;
    Count first = 0;
    Count usualLast = 0;  // as far as is quick
    std::function<State(Count n)> stateAt;
    Count last = largest;
};

struct Families : Interface {
    // Returns the family that the state suggests.
    [[nodiscard]] virtual Family family(StateView state) const = 0;
};

// A board that falls into parts which no move joins.
struct Regions : Interface {
    using Region = std::vector<std::size_t>;  // its spots, in rising order

    [[nodiscard]] virtual std::vector<Region> regionsOf(StateView state) const = 0;
    // Returns their values in the same order, or nothing if those cannot be had without waiting.
    [[nodiscard]] virtual std::vector<Value> knownRegionValues(StateView state) const = 0;
};

// A game's own words about its values.
struct Explained : Interface {
    // How to look at one cell. An explanation has plain words of its own for each part that is left empty.
    struct Argument {
        std::vector<Message> sentences;
        Message heading = {};
        Message subject = {};               // the game whose SG value is then found, if that is not the whole cell
        std::vector<Message> options = {};  // how its options are valued
        bool needsMex = true;
    };
    using Terms = std::vector<std::pair<Message, std::uint64_t>>;

    // The cell that an explanation takes as its example.
    struct Example {
        StateView state;
        std::size_t cell;
        std::size_t number;  // what the cell is called in the whole position
        Message name;        // such as "pile 3"
    };

    [[nodiscard]] virtual Argument argue(const Example& example) const = 0;
    // Returns whether each count is its own SG value, so that a position of this game alone needs no theory.
    [[nodiscard]] virtual bool isNim() const { return false; }
    // Returns a step for just before the nim-sum, if the game has one. `anyLeft` says whether the sum has terms.
    [[nodiscard]] virtual std::optional<Argument> beforeNimSum(bool /*anyLeft*/) const { return std::nullopt; }
    // Returns the SG values by which a move changes the nim-sum. Nothing means its cell's, before and after.
    [[nodiscard]] virtual Terms termsOf(const Position& /*position*/, const SumMove& /*move*/) const { return {}; }
    // Returns what a board writes under a cell, and must not take long. Nothing means the cell's value.
    [[nodiscard]] virtual std::vector<Message> captions(StateView /*state*/, std::size_t /*cell*/,
                                                        bool /*negated*/) const {
        return {};
    }
};

// The values of a game with two counts, as a table from (0, 0) on. Any thread may use it.
class ValueMap : public Interface {
public:
    // The most that either count can be.
    [[nodiscard]] virtual Count side() const = 0;
    // Whether all the values up to this corner can be had at once.
    [[nodiscard]] virtual bool covers(Count first, Count second) const = 0;
    virtual void fill(Count first, Count second, const Job& job) const = 0;
    // The cell must be covered, and have no gap.
    [[nodiscard]] virtual Value at(Count first, Count second) const = 0;

    // A cell that has no value, because the rules raise an error there or in a state that can follow.
    struct Gap {
        Message cause;
        bool own;  // The error is in this very state.
    };
    // The cell must be covered.
    [[nodiscard]] virtual std::optional<Gap> gapAt(Count /*first*/, Count /*second*/) const { return std::nullopt; }
};

}  // namespace nimscope
