#pragma once

#include <memory>

#include "figures/charts/plot_frame.h"

class QGraphicsItem;

namespace nimscope {

// A QChart that draws the frame's plot, with its top left corner at the origin. This is the only
// use of Qt Charts, which Qt has deprecated.
[[nodiscard]] std::unique_ptr<QGraphicsItem> makePlotItem(const std::shared_ptr<const PlotFrame>& frame);

}  // namespace nimscope
