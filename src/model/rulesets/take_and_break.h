#pragma once

#include "model/heaps/tabled_sequence.h"
#include "model/rulesets/heap_ruleset.h"

namespace nimscope {

// A game of heaps whose values come from a table: subtraction games, octal games and their kin.
class TakeAndBreak : public HeapRuleset {
public:
    TakeAndBreak(Description description, HeapRules rules);

    void forEachMove(StateView heaps, Player player, const std::function<void(const Move&)>& visit) const final;
    [[nodiscard]] const Sequence* sequence() const final;
    [[nodiscard]] bool isQuick(StateView heaps) const final;
    [[nodiscard]] Message whyIllegal(StateView heaps, Player player, const Move& move,
                                     const Message& name) const final;
    [[nodiscard]] MoveSet legalMoves(const SharedState& heaps, Player player, const Job& job) const final;

    // The rules and their values. A set of moves shares them, as it may outlive the ruleset.
    struct Game;

protected:
    [[nodiscard]] MoveSet movesChangingValueBy(const SharedState& heaps, Nimber change, const Job& job) const final;

private:
    std::shared_ptr<const Game> game_;
};

}  // namespace nimscope
