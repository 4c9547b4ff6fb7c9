#pragma once

#include "figures/charts/chart.h"

namespace nimscope {

// The value of a bag, by gold and silver, as a heat map.
[[nodiscard]] ChartKind coinMapKind();

}  // namespace nimscope
