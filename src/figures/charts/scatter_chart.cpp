// The `sg` figure of a heap game: g(n) against n.
#include <algorithm>

#include "common/wording.h"
#include "figures/charts/sequence_chart.h"

namespace nimscope {
namespace {

class ScatterChart final : public SequenceChart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::ScatterChart)

public:
    using SequenceChart::SequenceChart;

    [[nodiscard]] QString title() const override {
        return (options().zerosOnly ? tr("%1: the heaps with SG value 0") : tr("%1: SG value by heap size"))
            .arg(gameTitle());
    }

    [[nodiscard]] Plot plot(const View& view, const PlotStyle& style) const override {
        const Range known = knownPart(view.x);
        Plot plot;
        plot.x = horizontalAxis(view.x, style, sizeTitle(), options().base);
        plot.note = status(view.x);
        plot.meanings = {.ring = tr("a heap"), .star = winningHere()};
        std::int64_t points = 0;
        Range heights{INT64_MAX, 0};
        forEachPoint(known, [&](std::int64_t /*n*/, std::int64_t height) {
            ++points;
            heights = {std::min(heights.from, height), std::max(heights.to, height)};
        });
        // Far along a rising sequence, an axis from 0 would show a flat line.
        heights.from = points > 0 && heights.from > heights.to / 2 ? heights.from : 0;
        plot.y = valueAxis(heights, style, options().zerosOnly ? tr("zeros so far") : tr("SG value"));
        Series dots{Series::Kind::Circles, style.theme.left};
        if (points > style.mostMarkers * 6 / 5) {
            addBins(known, plot, style);
        } else {
            addPoints(known, dots, plot, style);
        }
        const qreal pitch = style.plotSize().width() / static_cast<qreal>(std::max<std::int64_t>(points, 1));
        plot.markerSize = std::clamp(1.1 * pitch / style.typeface.em(), 0.3, 0.55);
        plot.series.push_back(std::move(dots));
        markPeriod(plot, view.x, style);
        markHeaps(plot, view.x, style);
        return plot;
    }

    [[nodiscard]] Probe probe(const View& view, QPointF at) const override {
        return probeOf(view.x.nearest(at.x()));
    }

private:
    [[nodiscard]] Label sizeTitle() const {
        return options().base == 10 ? Label::withMath(tr("heap size $n$")) : Label(nTitle());
    }

    void forEachPoint(Range range, const auto& visit) const {
        const bool zerosOnly = options().zerosOnly;
        std::int64_t zeros = 0;
        for (std::int64_t n = range.from; n <= range.to; ++n) {
            if (const auto value = static_cast<std::int64_t>(at(n)); !zerosOnly || value == 0) {
                visit(n, zerosOnly ? ++zeros : value);
            }
        }
    }

    void addPoints(Range range, Series& dots, Plot& plot, const PlotStyle& style) const {
        forEachPoint(range, [&](std::int64_t n, std::int64_t height) {
            dots.points << QPointF(range.offsetOf(n), static_cast<qreal>(height));
            if (options().zerosOnly) {
                plot.marks.push_back({Mark::Kind::Label, dots.points.back(), spelled(n), style.theme.text});
            }
        });
    }

    // The plot as a coarse bitmap, with each column's runs of one shade as patches. Where many values share
    // a pixel, the fuller ones are darker, or a million values would be one solid block.
    void addBins(Range range, Plot& plot, const PlotStyle& style) const {
        const qreal dot = (range.size() > 20'000 ? 1.5 : 2.5) * style.typeface.hairline();
        const QSize grid = (style.plotSize() / dot).toSize().expandedTo({1, 1});
        const QSizeF unit((plot.x.max - plot.x.min) / grid.width(), (plot.y.max - plot.y.min) / grid.height());
        std::vector<std::vector<int>> columns(grid.width(), std::vector<int>(grid.height()));
        const QPointF scale(1 / unit.width(), 1 / unit.height());
        forEachPoint(range, [&](std::int64_t n, std::int64_t height) {
            const int column = static_cast<int>((range.offsetOf(n) - plot.x.min) * scale.x());
            const int row = static_cast<int>((static_cast<qreal>(height) - plot.y.min) * scale.y());
            ++columns[std::min(column, grid.width() - 1)][std::min(row, grid.height() - 1)];
        });
        for (const float strength : {1.0F, 0.6F, 0.33F}) {
            plot.series.push_back({Series::Kind::Patches, mix(style.theme.card, style.theme.left, strength)});
        }
        for (int column = 0; column < grid.width(); ++column) {
            const std::vector<int>& counts = columns[column];
            const auto shadeOf = [fullest = std::ranges::max(counts)](int count) {
                return count == 0 ? -1
                                  : static_cast<int>(4 * count < fullest) + static_cast<int>(16 * count < fullest);
            };
            for (auto run = counts.begin(), end = run; run != counts.end(); run = end) {
                end = std::find_if(run, counts.end(), [&](int count) { return shadeOf(count) != shadeOf(*run); });
                if (*run > 0) {
                    plot.series[shadeOf(*run)].patches
                        << QRectF(plot.x.min + (column * unit.width()),
                                  plot.y.min + (static_cast<qreal>(run - counts.begin()) * unit.height()),
                                  unit.width(), static_cast<qreal>(end - run) * unit.height());
                }
            }
        }
    }

    void markPeriod(Plot& plot, Range range, const PlotStyle& style) const {
        const std::optional<Period> repeat = period();
        if (!repeat) {
            return;
        }
        const auto start = static_cast<std::int64_t>(repeat->start);
        const auto length = static_cast<std::int64_t>(repeat->length);
        const qreal thinnest = (plot.x.max - plot.x.min) / style.plotSize().width() * 2 * style.typeface.hairline();
        const auto shade = [&](Range part, const QColor& colour, const QString& name) {
            part = {std::max(part.from, range.from), std::min(part.to, range.to)};
            if (part.size() > 0) {
                const qreal width = std::max(static_cast<qreal>(part.size()), thinnest);
                const QRectF band(range.offsetOf(part.from) - 0.5, plot.y.min, width, plot.y.max - plot.y.min);
                plot.series.push_back({Series::Kind::Patches, colour, name, {}, {band}, true});
            }
        };
        const std::int64_t first =
            start + (std::max<std::int64_t>(range.from - start + length - 1, 0) / length * length);
        shade({first, first + length - 1}, mix(style.theme.card, style.theme.win, style.theme.grey ? 0.2F : 0.25F),
              tr("one period"));
        shade({0, start - 1}, mix(style.theme.card, style.theme.text, 0.06F), tr("preperiod"));
    }

    void markHeaps(Plot& plot, Range range, const PlotStyle& style) const {
        for (const auto& [n, cell] : cellsIn(range)) {
            if (!options().zerosOnly) {
                const bool winning = scene().hasWinningMove(cell);
                plot.marks.push_back({Mark::Kind::Ring, QPointF(range.offsetOf(n), static_cast<qreal>(at(n))),
                                      toQString(nameOf(scene().position, cell)),
                                      winning ? style.theme.winText : style.theme.text, winning});
            }
            if (scene().selected == cell) {
                plot.selectedX = range.offsetOf(n);
            }
            if (scene().isLit(cell)) {
                plot.litX.push_back(range.offsetOf(n));
            }
        }
    }
};

}  // namespace

std::unique_ptr<Chart> makeScatterChart(Scene scene, std::size_t component) {
    return std::make_unique<ScatterChart>(std::move(scene), component);
}

}  // namespace nimscope
