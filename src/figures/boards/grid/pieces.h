#pragma once

#include "figures/key.h"
#include "figures/theme.h"
#include "model/boards/grid/grid.h"

namespace nimscope {

void paintPiece(Canvas& canvas, const Theme& theme, const Piece& piece, const QRectF& square);
// Lists those that belong to a player.
[[nodiscard]] std::vector<KeyEntry> keyOfPieces(std::span<const Piece> pieces, const Theme& theme);

}  // namespace nimscope
