#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "model/support/wide.h"

namespace nimscope {

using Count = std::uint64_t;
using MoveCount = Wide;

// Every ruleset encodes a state as a list of counts. Its Shape says how.
using State = std::vector<Count>;
using StateView = std::span<const Count>;
using SharedState = std::shared_ptr<const State>;

// What a state looks like, which is all that a board needs to know. A state is a row of cells.
//
//   shape   one cell               Move{cell, a, b}
//   Piles   a count                a stone leaves `cell`; piles a and b each gain one
//   Bags    two counts             b coins of metal a leave the bag: 0 is gold, 1 is silver
//   Heaps   a count                a Cut; see moveOf()
//   Pairs   two counts             b counters leave heap a of the pair: 0, 1 or bothHeaps
//   Turns   1 for heads, else 0    coin `cell` is turned, with others to its left; see turns()
//   Cakes   rows and columns       a part of b is cut off count a
//   Grid    the state; see grid.h  from square a to square b, or onto both
//   Tree    the state; see tree.h  edge b is cut; a is 0
//   TupleN  N counts               option b of player a, as a script lists them
//   Token   the state, as a whole  the ruleset's own affair
//
// Saved documents hold moves in this encoding, so it may grow but never change.
enum class Shape : std::uint8_t {
    Piles,
    Bags,
    Heaps,
    Pairs,
    Turns,
    Cakes,
    Grid,
    Tree,
    Tuple1,
    Tuple2,
    Tuple3,
    Tuple4,
    Token
};

[[nodiscard]] constexpr bool isTuple(Shape shape) { return shape >= Shape::Tuple1 && shape <= Shape::Tuple4; }
[[nodiscard]] constexpr Shape tupleShape(std::size_t counts) {
    return static_cast<Shape>(static_cast<std::size_t>(Shape::Tuple1) + counts - 1);
}

// Whether the whole state is one picture.
[[nodiscard]] constexpr bool isDiagram(Shape shape) { return shape == Shape::Grid || shape == Shape::Tree; }

[[nodiscard]] constexpr std::size_t countsPerCell(Shape shape) {
    if (shape == Shape::Token || isDiagram(shape)) {
        return 0;
    }
    if (isTuple(shape)) {
        return static_cast<std::size_t>(shape) - static_cast<std::size_t>(Shape::Tuple1) + 1;
    }
    return shape == Shape::Bags || shape == Shape::Pairs || shape == Shape::Cakes ? 2 : 1;
}

// Whether each cell is a term of the notation, as in coins(5,1) + coins(4,0).
[[nodiscard]] constexpr bool isTermPerCell(Shape shape) { return countsPerCell(shape) > 1; }
// Whether a cell's value comes from its place in the row, and counts once if its count is odd.
[[nodiscard]] constexpr bool isRow(Shape shape) { return shape == Shape::Piles || shape == Shape::Turns; }

[[nodiscard]] constexpr std::size_t cellsIn(Shape shape, StateView state) {
    return countsPerCell(shape) == 0 ? 1 : state.size() / countsPerCell(shape);
}

// A move in one component. Lists of moves are in this type's lexicographic order.
struct Move {
    std::size_t cell = 0;
    Count a = 0;
    Count b = 0;

    friend auto operator<=>(const Move&, const Move&) = default;
};

// What a move does to a heap.
struct Cut {
    Count taken = 0;
    Count part = 0;  // the smaller of the two heaps that are left, or 0 if there is no split
};

[[nodiscard]] constexpr Move moveOf(std::size_t heap, Cut cut) {
    return cut.part == 0 ? Move{heap, 0, cut.taken} : Move{heap, cut.taken + 1, cut.part};
}
[[nodiscard]] constexpr Cut cutOf(const Move& move) {
    return move.a == 0 ? Cut{move.b, 0} : Cut{move.a - 1, move.b};
}

inline constexpr Count bothHeaps = 2;
// For Bags and Pairs.
[[nodiscard]] constexpr bool takesFrom(const Move& move, std::size_t counter) {
    return move.a == counter || move.a == bothHeaps;
}

// Coins are numbered from 1. A move turns coins a > b too, where 0 is none. If b is the number of the
// move's own coin, it turns the whole run from a to b.
[[nodiscard]] constexpr bool isRun(const Move& move) { return move.b == move.cell + 1; }
[[nodiscard]] constexpr bool turns(const Move& move, std::size_t cell) {
    return cell == move.cell || cell + 1 == move.a || cell + 1 == move.b ||
           (isRun(move) && cell >= move.a && cell < move.cell);
}

// A move in a whole position.
struct SumMove {
    std::size_t component = 0;
    Move move;

    friend auto operator<=>(const SumMove&, const SumMove&) = default;
};

}  // namespace nimscope
