#pragma once

#include "model/boards/lineup/lineup.h"
#include "model/core/classic_argument.h"

namespace nimscope {

// The base of a game that has heaps of Nim hidden in it. A move changes one heap. It may raise it, but only in a
// way that the other player can undo.
class DisguisedNim : public Offering<Ruleset, Values, Explained, ClassicArgument> {
public:
    using Offering::Offering;

    [[nodiscard]] Value value(StateView state, const Job& job) const final;
    [[nodiscard]] Value valueChange(StateView state, const Move& move) const final;
    [[nodiscard]] Argument argue(const Example& example) const final;
    [[nodiscard]] std::vector<Message> captions(StateView state, std::size_t cell, bool negated) const final;
    [[nodiscard]] std::vector<Step> stepsToValue(StateView state) const final;
    [[nodiscard]] std::vector<Step> stepsToWinner(StateView state, const Message& mover) const final;
    [[nodiscard]] Step stepAfter(StateView state, const Move& move) const final;

protected:
    // The most columns that a picture of the board has in Why.
    static constexpr std::size_t widestPicture = 12;

    struct Change {
        std::size_t heap;
        Count size;  // after the move
    };

    [[nodiscard]] virtual State heapsOf(StateView state) const = 0;
    [[nodiscard]] virtual Message nameOfHeap(StateView state, std::size_t heap) const = 0;
    [[nodiscard]] virtual Change changeBy(StateView state, const Move& move) const = 0;
    // Returns the steps that show where the heaps are, and why nothing else matters.
    [[nodiscard]] virtual std::vector<Step> unmask(StateView state) const = 0;
};

// The base of such a game whose moves are each a Lowering.
class LoweringNim : public Offering<DisguisedNim, NimberMoves> {
public:
    using Offering::Offering;

    void forEachMove(StateView state, Player player, const MoveVisitor& visit) const final;
    [[nodiscard]] MoveSet legalMoves(const SharedState& state, Player player, const Job& job) const final;
    [[nodiscard]] MoveSet movesChangingValueBy(const SharedState& state, Nimber change, const Job& job) const final;

protected:
    // The moves from one place. Each changes the same heap, by its amount.
    struct Lever {
        Count from;
        Count most;  // it may be 0
        std::size_t heap;
        bool raises;
    };

    // Returns them in the order of their places.
    [[nodiscard]] virtual std::vector<Lever> leversOf(StateView state) const = 0;
    [[nodiscard]] Change changeBy(StateView state, const Move& move) const final;
};

}  // namespace nimscope
