#pragma once

#include <array>

#include "model/boards/scripted/items.h"

// What the editor does to a script's word or grid.
namespace nimscope {

struct GridPlace {
    std::size_t row = 0;
    std::size_t column = 0;
};
// The end of a row is in the column after its last letter.
[[nodiscard]] GridPlace gridPlaceOf(ItemsView grid, std::size_t place);
// Returns the place of that square, or of the nearest one that the grid has.
[[nodiscard]] std::size_t placeNear(ItemsView grid, GridPlace square);
// Returns the number of rows, and the length of the longest.
[[nodiscard]] std::array<std::size_t, 2> sidesOf(ItemsView grid);

// These two throw Error past the limit on items.
[[nodiscard]] Items resizedWord(ItemsView word, std::uint64_t length, Item blank);
// Each row gains as many squares as the longest does, and loses only those that are past the new width.
[[nodiscard]] Items resizedGrid(ItemsView grid, std::uint64_t rows, std::uint64_t columns, Item blank);

// The new row or column comes after the one that is named.
[[nodiscard]] Items withNewRow(ItemsView grid, std::size_t row, Item blank);
[[nodiscard]] Items withNewColumn(ItemsView grid, std::size_t column, Item blank);
[[nodiscard]] Items withoutRow(ItemsView grid, std::size_t row);
[[nodiscard]] Items withoutColumn(ItemsView grid, std::size_t column);

}  // namespace nimscope
