#pragma once

#include <functional>

#include "figures/charts/plot.h"

namespace nimscope {

// A stretch along an axis, in the figure's units.
struct Stretch {
    qreal from = 0;
    qreal to = 0;
};

// A chart picks its ticks before the plot's size is known, so their labels may turn out not to fit in `room`. This
// drops some ticks. If all must be kept, it nudges their labels apart, or failing that empties some.
void fitTickLabels(std::vector<Tick>& ticks, bool keepAll, Stretch room,
                   const std::function<Stretch(const Tick&)>& labelOf);

}  // namespace nimscope
