#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/game/move_set.h"
#include "model/game/value_map.h"
#include "model/heaps/sequence.h"
#include "model/support/message.h"
#include "model/support/random.h"
#include "model/text/scanner.h"
#include "model/values/value.h"

namespace nimscope {

// What picks one ruleset from a family, such as the octal games.
struct Parameters {
    std::string text;  // as the notation has it between square brackets
    Message family;
    Message label;  // what they are called
};

struct Description {
    std::string name;  // in the notation; lower case
    Shape shape = Shape::Heaps;
    bool impartial = true;  // both players have the same moves
    Message title;
    std::vector<Message> rules;  // paragraphs for a newcomer
    State example;
    // The least n of its table. Empty if the ruleset has no table.
    std::optional<std::int64_t> tableStart;
    std::optional<Parameters> parameters = std::nullopt;
    // The source of a scripted game, and what that calls a state's counts.
    std::optional<std::string> script = std::nullopt;
    std::vector<std::string> countNames =
        {};  // NOLINT(readability-redundant-member-init): so that it may be left out

    // The name, with the parameters if there are any.
    [[nodiscard]] std::string notation() const { return parameters ? name + '[' + parameters->text + ']' : name; }
};

// States that differ in one size n, for a chart of value against size.
struct Family {
    static constexpr Count largest = 200;

    Message title;
    Count first = 0;
    Count usualLast = 0;  // as far as is quick
    std::function<State(Count n)> stateAt;
    Count last = largest;
};

class Ruleset;
using SharedRuleset = std::shared_ptr<const Ruleset>;
// Scripted rulesets that the notation may name.
using Scripts = std::vector<SharedRuleset>;

// The rules of one game, under normal play: who cannot move loses. Every game must end.
//
// Any thread may use a ruleset, so what it remembers must be guarded. It must give the first group of
// functions. The second group has defaults that search the game tree, which a ruleset replaces when it
// knows a shortcut. tests/model/conformance_test.cpp checks every one against plain minimax.
class Ruleset {
public:
    explicit Ruleset(Description description) : description_(std::move(description)) {}
    Ruleset(const Ruleset&) = delete;
    Ruleset& operator=(const Ruleset&) = delete;
    virtual ~Ruleset() = default;

    [[nodiscard]] const Description& description() const { return description_; }
    [[nodiscard]] Shape shape() const { return description_.shape; }

    // Offers each legal move once. The visitor may throw to stop early.
    virtual void forEachMove(StateView state, Player player,
                             const std::function<void(const Move&)>& visit) const = 0;
    // The move must be legal. Throws Error if a count would pass its limit.
    virtual void play(State& state, const Move& move) const = 0;
    // The move in words. `number` is what its cell is called in the whole position.
    [[nodiscard]] virtual Message describe(StateView state, const Move& move, std::size_t number) const = 0;
    // The move in ASCII, for scripts. A release fixes it for good.
    [[nodiscard]] virtual std::string spell(StateView state, const Move& move) const = 0;
    // A state for a person to think about. `size` runs from 1, a few moves deep, to 3.
    [[nodiscard]] virtual State randomState(Random& random, unsigned size) const = 0;

    // Reads what stands between the square brackets, and returns that member of the family.
    [[nodiscard]] virtual SharedRuleset withParameters(Scanner& /*scanner*/) const { return nullptr; }
    // Appends what stands between a term's brackets to `state`. By default, a list of counts.
    virtual void read(Scanner& scanner, State& state) const;
    // Appends the term or terms that spell the state, each led by " + " or, if negated, by " - ".
    virtual void write(StateView state, bool negated, std::string& text) const;

    [[nodiscard]] virtual bool isImpartialAt(StateView /*state*/) const { return description_.impartial; }
    // Whether the state, and all that can follow it, takes no longer to analyse than to read.
    [[nodiscard]] virtual bool isQuick(StateView /*state*/) const { return true; }
    // The values of one heap, stone or head by its size or place. Null if the game has no such thing.
    [[nodiscard]] virtual const Sequence* sequence() const { return nullptr; }
    // Null unless a cell has two counts, and the game has such a map.
    [[nodiscard]] virtual const ValueMap* valueMap() const { return nullptr; }
    [[nodiscard]] virtual Value value(StateView state, const Job& job) const;
    // A cell's value, if it can be had without a search.
    [[nodiscard]] virtual std::optional<Value> knownValue(StateView state, std::size_t cell) const {
        return cellValue(state, cell);
    }
    // Whether each cell is a number, and so is all that can follow it.
    [[nodiscard]] virtual bool isAlwaysNumber(StateView /*state*/) const { return shape() == Shape::Bags; }
    // The family that the state suggests, if the game has one.
    [[nodiscard]] virtual std::optional<Family> family(StateView /*state*/) const { return std::nullopt; }
    // The value after the move, less the value before it.
    [[nodiscard]] virtual Value valueChange(StateView state, const Move& move) const;
    // What a cell is worth by itself. In a row, what one stone or a head there is worth.
    [[nodiscard]] virtual Value cellValue(StateView state, std::size_t cell) const;
    // What a board writes under a cell: its value, and whatever leads to that. It never takes long.
    [[nodiscard]] virtual std::vector<Message> captions(StateView state, std::size_t cell, bool negated) const;
    // The number that `player` likes best among their options in one cell. Empty if they have none.
    [[nodiscard]] virtual std::optional<Number> bestOption(StateView state, std::size_t cell, Player player) const;
    // The first step of an explanation: how to look at one cell, which is called `number`.
    [[nodiscard]] virtual std::vector<Message> introduce(StateView state, std::size_t cell,
                                                         std::size_t number) const;
    // Which rule a move breaks. `name` is the mover's, and `player` is their role here.
    [[nodiscard]] virtual Message whyIllegal(StateView state, Player player, const Move& move,
                                             const Message& name) const;
    // Rows of the table of a ruleset that has no sequence.
    [[nodiscard]] virtual std::vector<Value> tableValues(std::int64_t from, std::int64_t to, const Job& job) const;
    [[nodiscard]] virtual MoveSet legalMoves(const SharedState& state, Player player, const Job& job) const;
    // The moves with which `player` wins a sum that holds this state and is worth `sum` in all.
    [[nodiscard]] virtual MoveSet winningMoves(const SharedState& state, Player player, const Value& sum,
                                               const Job& job) const;

private:
    Description description_;
};

// The state that row n of a table is about: a heap, one stone of that rank, one head, or a bag with that d.
[[nodiscard]] State stateOfRow(Shape shape, std::int64_t n);

// The moves of ∗n as one cell, where Move::b is the nimber that is left, and those of them that win.
[[nodiscard]] MoveSet movesInNimber(Nimber nimber);
[[nodiscard]] MoveSet winningMovesInNimber(Nimber nimber, Player player, const Value& sum, const Job& job);

// The base of an impartial ruleset that can find its moves to a wanted SG value.
class ImpartialRuleset : public Ruleset {
public:
    using Ruleset::Ruleset;

    [[nodiscard]] MoveSet winningMoves(const SharedState& state, Player player, const Value& sum,
                                       const Job& job) const final;

protected:
    // The moves that change the state's SG value by xor with `change`, which is not 0.
    [[nodiscard]] virtual MoveSet movesChangingValueBy(const SharedState& state, Nimber change,
                                                       const Job& job) const = 0;
};

}  // namespace nimscope
