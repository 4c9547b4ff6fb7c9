#include "figures/charts/chart.h"

#include <algorithm>
#include <cmath>

#include "common/wording.h"
#include "figures/charts/coin_charts.h"
#include "figures/charts/coin_map.h"
#include "figures/charts/sg_chart.h"

namespace nimscope {

void Chart::check(const View& view) const {
    checkRange(view.x, bounds().x);
    if (isMap()) {
        checkRange(view.y, bounds().y);
    }
}

QSizeF PlotStyle::plotSize() const {
    return knownPlotSize.value_or(size - QSizeF(4, 4) * typeface.em()).expandedTo({1, 1});
}

bool ChartKind::suitsAny(const Position& position) const {
    return std::ranges::any_of(position.rulesets(),
                               [this](const SharedRuleset& ruleset) { return suits(ruleset->shape()); });
}

const std::vector<ChartKind>& chartKinds() {
    static const std::vector<ChartKind> kinds{sgChartKind(), convergenceChartKind(), errorChartKind(),
                                              coinMapKind()};
    return kinds;
}

const ChartKind* findChartKind(const QString& name) {
    const auto kind = std::ranges::find(chartKinds(), name, &ChartKind::name);
    return kind == chartKinds().end() ? nullptr : &*kind;
}

std::int64_t roundStep(qreal wanted) {
    constexpr std::int64_t largestPower = 1'000'000'000'000'000'000;
    for (std::int64_t power = 1;; power *= 10) {
        for (const std::int64_t factor : {1, 2, 5}) {
            if (static_cast<qreal>(power * factor) >= wanted || (power == largestPower && factor == 2)) {
                return power * factor;
            }
        }
    }
}

Axis wholeNumberAxis(Range range, qreal length, qreal labelRoom, QString title) {
    Axis axis{-0.5, range.offsetOf(range.to) + 0.5, {}, std::move(title)};
    const std::int64_t step = roundStep(static_cast<qreal>(range.size()) * labelRoom / length);
    for (std::int64_t n = range.from + ((step - (range.from % step)) % step); n <= range.to; n += step) {
        axis.ticks.push_back({range.offsetOf(n), typeset(n), {}});
    }
    if (axis.ticks.empty()) {
        axis.ticks.push_back({0, typeset(range.from), {}});
    }
    return axis;
}

Axis horizontalAxis(Range range, const PlotStyle& style, QString title) {
    const qreal widest = style.typeface.width(typeset(range.to), TextSize::Small);
    const qreal em = style.typeface.em();
    Axis axis = wholeNumberAxis(range, style.plotSize().width(), (widest * 1.25) + (0.7 * em), std::move(title));
    // Room for a ring around the first or last point.
    const qreal margin =
        std::max((static_cast<qreal>(range.size()) * 0.7 * em / style.plotSize().width()) - 0.5, 0.0);
    axis.min -= margin;
    axis.max += margin;
    return axis;
}

}  // namespace nimscope
