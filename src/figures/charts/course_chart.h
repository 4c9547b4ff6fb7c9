#pragma once

#include "figures/charts/chart.h"

namespace nimscope {

struct CoursePoint {
    qreal height = 0;
    QString value;
    bool mistake = false;
};

// The value after each move of a game, from the start on. There must be at least one point.
[[nodiscard]] std::unique_ptr<Chart> makeCourseChart(std::vector<CoursePoint> points, std::size_t current);

}  // namespace nimscope
