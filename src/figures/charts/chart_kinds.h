#pragma once

#include "figures/charts/chart.h"

// Each of these is defined in the file of its chart. chartKinds() lists them.
namespace nimscope {

// Of the whole position, and of one of its terms.
[[nodiscard]] ChartKind thermographKind();
[[nodiscard]] ChartKind termThermographKind();
// Value against size.
[[nodiscard]] ChartKind familyChartKind();
// c_d against d, with its limit 2/3 and the position's bags.
[[nodiscard]] ChartKind convergenceChartKind();
// |c_d - 2/3| on a logarithmic scale.
[[nodiscard]] ChartKind errorChartKind();
// The value of a bag, by gold and silver, as a heat map.
[[nodiscard]] ChartKind coinMapKind();
// The `sg` figure of a game with two counts: a heat map, with the cold pairs marked.
[[nodiscard]] std::unique_ptr<Chart> makePairMap(Scene scene, std::size_t component);
// The same for a partizan game.
[[nodiscard]] ChartKind valueMapKind();
// The `sg` figure of a heap game, and the two other charts of its values by n.
[[nodiscard]] std::unique_ptr<Chart> makeScatterChart(Scene scene, std::size_t component);
[[nodiscard]] ChartKind wrapChartKind();
[[nodiscard]] ChartKind histogramKind();
// Who wins each small position of a scripted game. It is one of the three charts in survey_charts.h.
[[nodiscard]] ChartKind outcomesKind();
// The `sg` figure of a misère position.
[[nodiscard]] std::unique_ptr<Chart> makeMisereChart(Scene scene);
// The `sg` figure of several games that each offer a Sequence. It is for export only.
inline constexpr std::size_t mostCompared = 6;
[[nodiscard]] std::unique_ptr<Chart> makeComparisonChart(Scene scene, std::vector<SharedRuleset> games);

}  // namespace nimscope
