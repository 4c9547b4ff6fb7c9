#pragma once

#include <array>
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

// Every game encodes a state as a list of counts. Its BoardKind says how.
using State = std::vector<Count>;
using StateView = std::span<const Count>;
using SharedState = std::shared_ptr<const State>;

// A move in one cell of a state. Lists of moves are in this type's lexicographic order.
//
// Only the header of a board kind knows what the places mean, and it gives them names, such as cutOf(move).
// Saved documents hold these numbers, so a kind's encoding may grow but never change.
struct Move {
    std::size_t cell = 0;
    std::array<Count, 3> places{};

    friend auto operator<=>(const Move&, const Move&) = default;
};

// A move in a whole position.
struct SumMove {
    std::size_t component = 0;
    Move move;

    friend auto operator<=>(const SumMove&, const SumMove&) = default;
};

// One pile, bag, heap or board of a position.
struct CellRef {
    std::size_t component = 0;
    std::size_t cell = 0;

    friend auto operator<=>(const CellRef&, const CellRef&) = default;
};

[[nodiscard]] inline CellRef cellOf(const SumMove& move) { return {move.component, move.move.cell}; }

}  // namespace nimscope
