#pragma once

#include "model/boards/lineup/lineup.h"

// The kinds of board that are a row of stacks in one game. A move is so many pieces from some of the stacks.
namespace nimscope {

class StackRow : public Lineup {
public:
    using Lineup::Lineup;

    // The stacks are the first counts of the state.
    [[nodiscard]] virtual std::size_t stacksIn(StateView state) const { return state.size(); }
    [[nodiscard]] virtual std::size_t mostStacksInMove() const { return 1; }
    // Returns how many pieces a legal move lifts from each stack.
    [[nodiscard]] virtual State takenBy(StateView state, const Move& move) const = 0;
    // Returns the move that lifts so many from each. Where a move has one stack, it need not be legal.
    [[nodiscard]] virtual Move moveTaking(StateView state, StateView taken) const = 0;

    // These two are the editor's. They throw Error past a limit.
    [[nodiscard]] virtual State withCountSet(State state, std::size_t index, Count count) const;
    [[nodiscard]] virtual State withNewStack(State state, std::size_t before) const;
};

// Coins on stairs, from stair 0 up. A move is a Lowering.
class Stairs final : public StackRow {
public:
    Stairs() : StackRow({.name = phrase("Notation", "staircase %1")}) {}

    [[nodiscard]] State takenBy(StateView stairs, const Move& move) const override;
    [[nodiscard]] Move moveTaking(StateView stairs, StateView taken) const override;
};

// Heaps, of which a move may take from several. It is known by its number; see group_moves.h.
class HeapGroup final : public StackRow {
public:
    static constexpr std::size_t mostHeaps = 24;

    explicit HeapGroup(std::size_t inMove) : StackRow({.name = phrase("Notation", "group %1")}), inMove_(inMove) {}

    void read(Scanner& scanner, State& heaps) const override;
    [[nodiscard]] std::size_t mostStacksInMove() const override { return inMove_; }
    [[nodiscard]] State takenBy(StateView heaps, const Move& move) const override;
    [[nodiscard]] Move moveTaking(StateView heaps, StateView taken) const override;
    [[nodiscard]] State withNewStack(State heaps, std::size_t before) const override;

private:
    std::size_t inMove_;
};

// One heap, and then the most that may be taken from it now. A move is a Lowering from stack 0.
class CappedHeap final : public StackRow {
public:
    CappedHeap() : StackRow({.name = phrase("Notation", "heap %1")}) {}

    // Returns the state before the first move, which may take all but one.
    [[nodiscard]] static State fresh(Count heap) { return {heap, heap > 0 ? heap - 1 : 0}; }
    [[nodiscard]] static Count mostTaken(StateView state) { return std::min(state[0], state[1]); }

    void read(Scanner& scanner, State& state) const override;
    void write(StateView state, std::string_view lead, std::string& text) const override;
    [[nodiscard]] Message locate(Message words, std::size_t /*number*/) const override { return words; }
    [[nodiscard]] std::size_t stacksIn(StateView /*state*/) const override { return 1; }
    [[nodiscard]] State takenBy(StateView /*state*/, const Move& move) const override {
        return {loweringOf(move).amount};
    }
    [[nodiscard]] Move moveTaking(StateView /*state*/, StateView taken) const override {
        return moveOf(Lowering{0, taken[0]});
    }
    // A fresh heap stays fresh.
    [[nodiscard]] State withCountSet(State state, std::size_t index, Count count) const override;
};

}  // namespace nimscope
