#pragma once

#include "figures/charts/chart.h"

namespace nimscope {

// c_d against d, with its limit 2/3 and the position's bags.
[[nodiscard]] ChartKind convergenceChartKind();

}  // namespace nimscope
