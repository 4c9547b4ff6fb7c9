#pragma once

#include "model/game/ruleset.h"

namespace nimscope {

// The base of every game in which a move takes from one heap, or splits it. A ruleset says which
// moves it allows, and gives the sequence of its values.
class HeapRuleset : public ImpartialRuleset {
public:
    using ImpartialRuleset::ImpartialRuleset;

    void play(State& heaps, const Move& move) const final;
    [[nodiscard]] Message describe(StateView heaps, const Move& move, std::size_t number) const final;
    [[nodiscard]] std::string spell(StateView heaps, const Move& move) const final;
    [[nodiscard]] State randomState(Random& random, unsigned size) const override;

    [[nodiscard]] Value value(StateView heaps, const Job& job) const final;
    [[nodiscard]] Value valueChange(StateView heaps, const Move& move) const final;
    [[nodiscard]] Value cellValue(StateView heaps, std::size_t heap) const final;
    [[nodiscard]] std::optional<Value> knownValue(StateView heaps, std::size_t heap) const final;
    [[nodiscard]] std::vector<Message> introduce(StateView heaps, std::size_t heap, std::size_t number) const final;
};

// The closing paragraph of an impartial game's rules.
[[nodiscard]] Message sameMovesRule();

}  // namespace nimscope
