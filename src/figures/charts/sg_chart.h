#pragma once

#include "figures/charts/chart.h"

namespace nimscope {

// The SG value of each pile or heap of one game: bars, then points, then bins as more come into view.
[[nodiscard]] ChartKind sgChartKind();

}  // namespace nimscope
