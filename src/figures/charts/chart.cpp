#include "figures/charts/chart.h"

#include <algorithm>
#include <cmath>

#include "common/wording.h"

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

bool hasSgValueByHeap(const Ruleset& game) { return game.as<Sequence>() != nullptr && !game.board().isRow(); }

Count largestCountOf(const Component& game) {
    const Count largest =
        std::ranges::max(*game.state, {}, [](Count count) { return static_cast<std::int64_t>(count); });
    return largest <= limits::count ? largest : 0;
}

bool ChartKind::suitsAny(const Position& position) const {
    if (!position.hasValues() && !surveysGame) {
        // The others are of values. Only the one that sets misère values beside them is of use without.
        return name == "sg" && position.convention() == Convention::Misere &&
               std::ranges::any_of(position.rulesets(),
                                   [](const SharedRuleset& game) { return hasSgValueByHeap(*game); });
    }
    return (!needsSum || position.cellCount() > 1) &&
           std::ranges::any_of(position.rulesets(),
                               [this](const SharedRuleset& ruleset) { return suits(*ruleset); });
}

std::size_t componentToChart(const Scene& scene, bool (*suits)(const Ruleset&)) {
    const auto suitable = [suits](const Component& component) { return suits(*component.ruleset); };
    if (const std::optional<CellRef> focus = scene.charted ? CellRef{*scene.charted, 0} : scene.focus();
        focus && scene.position.contains(*focus) && suitable(scene.position[focus->component])) {
        return focus->component;
    }
    const std::vector<Component>& components = scene.position.components();
    return static_cast<std::size_t>(std::ranges::find_if(components, suitable) - components.begin());
}

QString winningHere() { return toQString(phrase("Key", "has a winning move")); }

QString nameOfMove(const Scene& scene) {
    return toQString(scene.showsWinningMove() ? phrase("Key", "one winning move") : phrase("Key", "the move"));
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

Axis wholeNumberAxis(Range range, qreal length, qreal labelRoom, Label title, int base) {
    const auto label = [base](std::int64_t n) { return base == 10 ? typeset(n) : QString::number(n, base); };
    Axis axis{-0.5, range.offsetOf(range.to) + 0.5, {}, std::move(title), static_cast<qreal>(range.from)};
    const qreal leastStep = static_cast<qreal>(range.size()) * labelRoom / length;
    std::int64_t step = base == 10 ? roundStep(leastStep) : 1;
    while (base != 10 && static_cast<qreal>(step) < leastStep && step < range.size() / base) {
        step *= base;
    }
    for (std::int64_t n = range.from + ((step - (range.from % step)) % step); n <= range.to; n += step) {
        axis.ticks.push_back({range.offsetOf(n), label(n)});
    }
    if (axis.ticks.empty()) {
        axis.ticks.push_back({0, label(range.from)});
    }
    return axis;
}

Axis valueAxis(Range values, const PlotStyle& style, Label title, qreal headroom) {
    const qreal height = style.plotSize().height();
    const qreal em = style.typeface.em();
    const qreal span =
        std::max(values.offsetOf(values.to), 1.0) / std::max(1 - ((headroom + 0.6) * em / height), 0.5);
    const qreal bottom = static_cast<qreal>(values.from) - (span * 0.6 * em / height);
    const Range ticked{
        std::max(static_cast<std::int64_t>(std::ceil(bottom)), std::min<std::int64_t>(values.from, 0)),
        static_cast<std::int64_t>(std::floor(bottom + span))};
    Axis axis = wholeNumberAxis(ticked, height, 2 * em, std::move(title));
    for (Tick& tick : axis.ticks) {
        tick.at += static_cast<qreal>(ticked.from);
    }
    axis.origin = 0;
    axis.takesRange = true;
    axis.min = bottom;
    axis.max = bottom + span;
    return axis;
}

Axis horizontalAxis(Range range, const PlotStyle& style, Label title, int base) {
    const qreal widest = style.typeface.width(QString::number(range.to, base), TextSize::Small);
    const qreal em = style.typeface.em();
    Axis axis =
        wholeNumberAxis(range, style.plotSize().width(), (widest * 1.25) + (0.7 * em), std::move(title), base);
    // Room for a ring around the first or last point.
    const qreal margin =
        std::max((static_cast<qreal>(range.size()) * 0.7 * em / style.plotSize().width()) - 0.5, 0.0);
    axis.min -= margin;
    axis.max += margin;
    return axis;
}

}  // namespace nimscope
