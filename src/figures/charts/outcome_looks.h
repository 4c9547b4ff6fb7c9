#pragma once

#include "figures/charts/chart.h"

// How the charts of a scripted game show who wins.
namespace nimscope {

// Returns an empty series with the outcome's colour, marker and name. Where the game is the same for both players,
// no outcome is Alice's or Bob's, so their colours serve for winning and losing.
[[nodiscard]] Series seriesOf(Outcome outcome, bool symmetric, const PlotStyle& style);
// Returns one for each outcome, in their order.
[[nodiscard]] std::vector<Series> seriesByOutcome(bool symmetric, const PlotStyle& style);
// Black or white.
[[nodiscard]] QColor inkOn(const QColor& fill);

}  // namespace nimscope
