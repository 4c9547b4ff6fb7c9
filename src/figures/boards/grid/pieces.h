#pragma once

#include "figures/key.h"
#include "figures/theme.h"
#include "model/boards/grid/grid.h"

namespace nimscope {

void paintPiece(Canvas& canvas, const Theme& theme, const Piece& piece, const QRectF& square);
// Draws a standing domino that leans by so many degrees, to the right if they are positive. `fade` runs from 0
// to 1.
void paintStandingDomino(Canvas& canvas, const Theme& theme, const Piece& piece, const QRectF& square, qreal lean,
                         float fade = 0);
// Lists those that the players move: by their owners, or by their own names where either player may move any.
[[nodiscard]] std::vector<KeyEntry> keyOfPieces(std::span<const Piece> pieces, const Theme& theme,
                                                bool byOwner = true);

}  // namespace nimscope
