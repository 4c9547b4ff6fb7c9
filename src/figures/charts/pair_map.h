#pragma once

#include "figures/charts/chart.h"

namespace nimscope {

// The `sg` figure of a game with two counts: a heat map, with the cold pairs marked.
[[nodiscard]] std::unique_ptr<Chart> makePairMap(Scene scene, std::size_t component);
// The same for a partizan game.
[[nodiscard]] ChartKind valueMapKind();

}  // namespace nimscope
