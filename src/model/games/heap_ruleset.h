#pragma once

#include "model/boards/counts/stacks.h"
#include "model/core/ruleset.h"

namespace nimscope {

// The base of every game in which a move takes from one heap, or splits it. A ruleset says which moves it allows.
class HeapGame : public Offering<Ruleset, Values, Explained> {
public:
    // It gives the description a table from 0 on, and a board of heaps unless it has one.
    explicit HeapGame(Description description);

    void play(State& heaps, const Move& move) const final;
    [[nodiscard]] Message describe(StateView heaps, const Move& move, std::size_t number) const final;
    [[nodiscard]] std::string spell(StateView heaps, const Move& move) const final;
};

// The base of such a game that is impartial. It offers the Sequence of its values.
class HeapRuleset : public Offering<HeapGame, NimberMoves> {
public:
    using Offering::Offering;

    [[nodiscard]] State randomState(Random& random, unsigned size) const override;
    [[nodiscard]] Value value(StateView heaps, const Job& job) const final;
    [[nodiscard]] Value valueChange(StateView heaps, const Move& move) const final;
    [[nodiscard]] Argument argue(const Example& example) const final;
};

// Returns the argument that holds for any game of heaps.
[[nodiscard]] Explained::Argument argueHeap(std::size_t number);

// Says that the rules do not allow taking that many and leaving that many heaps.
[[nodiscard]] Message whyCodeForbids(const Attempt& tried);

// Reads a subtraction set such as "1,3,4", in any order. The result rises, and has each amount once.
[[nodiscard]] std::vector<Count> readAmounts(Scanner& scanner);
// "1, 3, 4" and "{1, 3, 4}", cut short if they are long.
[[nodiscard]] std::string listedAmounts(const std::vector<Count>& amounts);
[[nodiscard]] Message briefAmounts(const std::vector<Count>& amounts);

}  // namespace nimscope
