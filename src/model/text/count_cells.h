#pragma once

#include <vector>

#include "model/game/move.h"
#include "model/text/sheet.h"

namespace nimscope {

// Finds the cells of a sheet that hold the counts of a state, in order. It steps over titles, headers,
// row numbers and columns of remarks. Throws Error where the layout is not clear.
[[nodiscard]] std::vector<Sheet::Cell> findCountCells(const Sheet& sheet, Shape shape);

}  // namespace nimscope
