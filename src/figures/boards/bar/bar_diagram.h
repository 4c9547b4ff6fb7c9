#pragma once

#include <algorithm>

#include "model/boards/bar/bar.h"

namespace nimscope {

// Of a large bar, only the part by the poisoned corner is drawn. Its squares are the spots, row by row, whether
// eaten or not.
struct DrawnBar {
    Count rows;
    Count columns;

    explicit DrawnBar(BarView bar)
        : rows(std::min<Count>(bar.rows(), 20)), columns(std::min<Count>(bar.columns(), 50)) {}

    [[nodiscard]] Bite squareOf(std::size_t spot) const { return {spot / columns, spot % columns}; }
};

}  // namespace nimscope
