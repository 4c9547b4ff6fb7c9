#pragma once

#include "figures/charts/plot_frame.h"
#include "figures/export/tikz_canvas.h"

namespace nimscope {

// Writes a chart as an ordinary pgfplots axis, in the data's own coordinates, with `key` as its legend. `placement`
// is the options that say where it goes. Throws Error if it is too large for TeX.
void writeAxis(TikzCanvas& canvas, const PlotFrame& frame, const Key& key, QPointF keyCorner,
               const QString& placement);

}  // namespace nimscope
