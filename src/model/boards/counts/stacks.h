#pragma once

#include <functional>

#include "model/boards/counts/counts.h"

// The kinds of board on which each count is a stack of pieces, and a move takes some of them away.
namespace nimscope {

// What a move does to one stack.
struct Cut {
    Count taken = 0;
    Count part = 0;   // the second largest of the heaps that are left, or 0 if there is no split
    Count least = 0;  // the smallest of three, or 0 if fewer are left

    // The largest heap that it leaves.
    [[nodiscard]] constexpr Count restOf(Count heap) const { return heap - taken - part - least; }
};
[[nodiscard]] constexpr Move moveOf(std::size_t heap, Cut cut) {
    return cut.part == 0 ? Move{heap, {0, cut.taken}} : Move{heap, {cut.taken + 1, cut.part, cut.least}};
}
[[nodiscard]] constexpr Cut cutOf(const Move& move) {
    return move.places[0] == 0 ? Cut{move.places[1], 0} : Cut{move.places[0] - 1, move.places[1], move.places[2]};
}
// The move that leaves these heaps, in any order. Any of them may be 0.
[[nodiscard]] Cut cutLeaving(Count taken, std::array<Count, 3> heaps);

// A move in a cell of two stacks: so many pieces leave stack 0, stack 1, or both.
struct Take {
    static constexpr Count both = 2;

    Count stack = 0;
    Count amount = 0;

    [[nodiscard]] constexpr Count from(Count one) const { return stack == one || stack == both ? amount : 0; }
};
[[nodiscard]] constexpr Move moveOf(std::size_t cell, Take take) { return {cell, {take.stack, take.amount}}; }
[[nodiscard]] constexpr Take takeOf(const Move& move) { return {move.places[0], move.places[1]}; }

class Stacks : public Counts {
public:
    using Counts::Counts;

    [[nodiscard]] virtual Cut cutIn(const Move& move, std::size_t stack) const {
        return {takeOf(move).from(stack), 0};
    }
    // Returns the moves, legal or not, that a click on a piece could mean. It has `below` pieces under it, and is
    // the lowest of the `rest`.
    [[nodiscard]] virtual std::vector<Move> movesAt(std::size_t cell, std::size_t stack, Count below,
                                                    Count rest) const;
};

// Single heaps. A move is a Cut.
class Heaps : public Stacks {
public:
    // Says of an amount whether a move that takes it may leave three heaps.
    using LeavesThree = std::function<bool(Count taken)>;

    explicit Heaps(LeavesThree leavesThree = {})
        : Stacks({phrase("Notation", "heap %1"), 1}), leavesThree_(std::move(leavesThree)) {}

    [[nodiscard]] bool mayLeaveThree(Count taken) const { return leavesThree_ && leavesThree_(taken); }

    [[nodiscard]] std::optional<Message> whyImpossible(StateView heaps, const Move& move) const override;
    [[nodiscard]] Cut cutIn(const Move& move, std::size_t /*stack*/) const override { return cutOf(move); }
    [[nodiscard]] std::vector<Move> movesAt(std::size_t cell, std::size_t stack, Count below,
                                            Count rest) const override;

private:
    LeavesThree leavesThree_;
};

// Heaps that are shown as rows of pins.
class Pins final : public Heaps {
public:
    // Any run of pins that starts at this one, the shortest first.
    [[nodiscard]] std::vector<Move> movesAt(std::size_t cell, std::size_t stack, Count below,
                                            Count rest) const override;
};

// Bags of gold and silver. A move is a Take of one metal.
class Bags final : public Stacks {
public:
    Bags() : Stacks({phrase("Notation", "bag %1"), 2, {phrase("Board", "gold"), phrase("Board", "silver")}}) {}

    [[nodiscard]] std::optional<Message> whyImpossible(StateView bags, const Move& move) const override;
};

// Pairs of heaps. A move is a Take from one heap or from both.
class Pairs final : public Stacks {
public:
    Pairs() : Stacks({phrase("Notation", "pair %1"), 2, {phrase("Board", "first"), phrase("Board", "second")}}) {}

    [[nodiscard]] std::vector<Move> movesAt(std::size_t cell, std::size_t stack, Count below,
                                            Count rest) const override;
};

}  // namespace nimscope
