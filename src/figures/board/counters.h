#pragma once

#include <vector>

#include "figures/board/board_layout.h"

namespace nimscope {

// The outlines of a counter's stones or coins, from the bottom up. A count with too many to draw gets
// fewer pieces than it has, and is shown by its number.
[[nodiscard]] std::vector<QRectF> piecesOf(const CounterBox& counter, Shape shape, qreal em);

// The moves, legal or not, that a click on one piece of a stack could mean. Pieces count from the bottom.
[[nodiscard]] std::vector<Move> movesAtPiece(const CellBox& box, std::size_t counter, Count piece);

}  // namespace nimscope
