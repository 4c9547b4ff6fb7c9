#pragma once

#include "figures/charts/chart.h"

namespace nimscope {

// A thermograph, which can show its game cooled.
class CoolingChart : public Chart {
public:
    using Chart::Chart;

    // The game of the sum that it is about, with its value, or nothing if it is about the whole position.
    [[nodiscard]] virtual std::optional<std::pair<CellRef, Value>> term() const = 0;
    // Temperatures worth stopping at, from 0 to a little past freezing: even steps, and each corner of the walls.
    // There are none unless the game is known, and hot.
    [[nodiscard]] virtual std::vector<Number> coolingSteps() const = 0;
    // Draws a line across at that temperature. What lies above it is the cooled game's thermograph.
    virtual void coolBy(const Number& temperature) = 0;
};

}  // namespace nimscope
