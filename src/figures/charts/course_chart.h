#pragma once

#include "figures/charts/chart.h"

namespace nimscope {

struct CoursePoint {
    qreal height = 0;
    QString value;
    bool mistake = false;
};

// The value after each move of a game, from the start on. There must be at least one point. Only those in view
// are asked for.
[[nodiscard]] std::unique_ptr<Chart> makeCourseChart(std::size_t points,
                                                     std::function<CoursePoint(std::size_t)> pointAt,
                                                     std::size_t current);

}  // namespace nimscope
