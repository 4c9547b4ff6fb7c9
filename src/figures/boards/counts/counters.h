#pragma once

#include "figures/boards/board_figure.h"
#include "model/boards/counts/stacks.h"

namespace nimscope {

// These return the outlines of a count's pieces, from the bottom up. A count with too many to draw gets fewer
// pieces than it has.
[[nodiscard]] std::vector<QRectF> stonesOf(const CounterBox& counter, qreal em);
[[nodiscard]] std::vector<QRectF> stackOf(const CounterBox& counter, qreal em);

// Writes the number over such pieces. Returns where the next line above them would go.
QPointF paintMultiple(const Look& look, const CounterBox& counter, const std::vector<QRectF>& pieces);

[[nodiscard]] std::unique_ptr<Chart> makePileChart(Scene scene, std::size_t component);
[[nodiscard]] std::unique_ptr<Chart> makeCoinChart(Scene scene, std::size_t component);

}  // namespace nimscope
