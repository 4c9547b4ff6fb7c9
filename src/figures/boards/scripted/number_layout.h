#pragma once

#include "figures/boards/board_layout.h"

// Where a script's counts, or the items of its list, go. Counts that are piles stand as a built-in game's do. All
// else is inside the card, in as many lines as it takes.
namespace nimscope {

// These two are for BoardFigure.
void fillNumbers(CellBox& box, const Position& position, const BoardOptions& options);
void placeNumbers(CellBox& box, const Component& game, const Typeface& typeface, bool controls);

// Whether the number stands on a small card of its own, and has no pile.
[[nodiscard]] inline bool isNumberCard(const CounterBox& counter) { return counter.room.isEmpty(); }
// The height of such a card, in ems, when its text has the usual size.
inline constexpr qreal numberCardHeight = 1.9;

// Returns how high a pile may be drawn when it has grown.
[[nodiscard]] qreal ceilingOf(const CellBox& box, const CounterBox& pile);
// Returns the counter that is clicked to bring a pile from `now` to `height`: the lowest that goes, or the highest
// that comes. It is empty if that counter cannot be drawn.
[[nodiscard]] QRectF counterFor(const CellBox& box, std::size_t place, std::int64_t now, std::int64_t height);

}  // namespace nimscope
