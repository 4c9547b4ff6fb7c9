#pragma once

#include "model/core/move.h"
#include "model/support/error.h"

namespace nimscope {

// The moves of one position: 5·10^35. Only splits into three heaps can pass it. It leaves a MoveCount room to
// be multiplied by a few hundred.
inline constexpr MoveCount mostMoves = MoveCount{500'000'000'000'000'000} * 1'000'000'000'000'000'000;

[[nodiscard]] inline Error tooManyMoves() {
    return pastLimit(phrase("Error", "a position can have at most 5*10^35 moves"));
}

inline MoveCount checkedMoveCount(MoveCount moves) {
    if (moves > mostMoves) {
        throw tooManyMoves();
    }
    return moves;
}

}  // namespace nimscope
