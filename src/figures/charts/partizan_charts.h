#pragma once

#include "figures/charts/chart.h"

namespace nimscope {

// Of the whole position, and of one of its terms.
[[nodiscard]] ChartKind thermographKind();
[[nodiscard]] ChartKind termThermographKind();
// Value against size.
[[nodiscard]] ChartKind familyChartKind();

}  // namespace nimscope
