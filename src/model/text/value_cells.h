#pragma once

#include <vector>

#include "model/text/sheet.h"

namespace nimscope {

struct ValueCells {
    std::vector<Sheet::Cell> ns;  // one for each value, or none
    std::vector<Sheet::Cell> values;
};

// Finds the cells of a sheet that hold a game's values, in order; there is at least one. It steps over titles,
// headers and other columns. Throws Error where the layout is not clear.
[[nodiscard]] ValueCells findValueCells(const Sheet& sheet, const Job& job);

}  // namespace nimscope
