#pragma once

#include "figures/boards/board_figure.h"
#include "model/boards/scripted/move_finder.h"

namespace nimscope {

// The figures of a script's counts or list, of its word, and of its grid. In a word or a grid, a spot is the place
// of an item. On a board that is being edited, the end of the word or of a row is one too.
[[nodiscard]] const BoardFigure& numberFigure();
[[nodiscard]] const BoardFigure& dotFigure();
[[nodiscard]] const BoardFigure& wordFigure();
[[nodiscard]] const BoardFigure& letterGridFigure();

// A move that is being picked in a cell.
struct Picking {
    std::span<const ItemPick> picks;
    std::span<const MoveFinder::Target> targets;  // what can be picked next, by place
};
// These draw that over the cell.
void paintPickingOfNumbers(const Look& look, const CellBox& box, const Picking& picking);
void paintPickingOfLetters(const Look& look, const CellBox& box, const Picking& picking);

}  // namespace nimscope
