#pragma once

#include "model/games/heap_ruleset.h"
#include "model/solve/heaps/tabled_sequence.h"

namespace nimscope {

// A game of heaps whose values come from a table: subtraction games, octal games and their kin.
class TakeAndBreak : public Offering<HeapRuleset, SlowValues> {
public:
    TakeAndBreak(Description description, HeapRules rules);

    void forEachMove(StateView heaps, Player player, const MoveVisitor& visit) const final;
    [[nodiscard]] bool isQuick(StateView heaps) const final;
    [[nodiscard]] std::optional<Value> knownValue(StateView heaps, std::size_t heap) const final;
    [[nodiscard]] Message whyIllegal(const Attempt& tried) const final;
    [[nodiscard]] MoveSet legalMoves(const SharedState& heaps, Player player, const Job& job) const final;
    [[nodiscard]] MoveSet movesChangingValueBy(const SharedState& heaps, Nimber change, const Job& job) const final;

    // The rules and their values. A set of moves shares them, as it may outlive the ruleset.
    struct Game;

private:
    std::shared_ptr<const Game> game_;
};

}  // namespace nimscope
