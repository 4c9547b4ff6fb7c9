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
//   Heaps   a count                b counters leave the heap; a is 0
//   Token   the state, as a whole  the ruleset's own affair
//
// Saved documents hold moves in this encoding, so it may grow but never change.
enum class Shape : std::uint8_t { Piles, Bags, Heaps, Token };

[[nodiscard]] constexpr std::size_t countsPerCell(Shape shape) {
    if (shape == Shape::Token) {
        return 0;
    }
    return shape == Shape::Bags ? 2 : 1;
}

[[nodiscard]] constexpr std::size_t cellsIn(Shape shape, StateView state) {
    return shape == Shape::Token ? 1 : state.size() / countsPerCell(shape);
}

// A move in one component. Lists of moves are in this type's lexicographic order.
struct Move {
    std::size_t cell = 0;
    Count a = 0;
    Count b = 0;

    friend auto operator<=>(const Move&, const Move&) = default;
};

// A move in a whole position.
struct SumMove {
    std::size_t component = 0;
    Move move;

    friend auto operator<=>(const SumMove&, const SumMove&) = default;
};

}  // namespace nimscope
