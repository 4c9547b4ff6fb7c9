#pragma once

#include "figures/charts/chart.h"

namespace nimscope {

// c_d against d, with its limit 2/3 and the position's bags.
[[nodiscard]] ChartKind convergenceChartKind();
// |c_d - 2/3| on a logarithmic scale.
[[nodiscard]] ChartKind errorChartKind();

}  // namespace nimscope
