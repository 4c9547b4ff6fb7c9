// The `wrap` figure: the values in rows, so that a period shows as columns of one colour.
#include <algorithm>
#include <cmath>

#include "figures/charts/sequence_chart.h"

namespace nimscope {
namespace {

constexpr std::int64_t mostCells = 40'000;
constexpr std::uint64_t colours = 32;

// Hues a golden angle apart, so that near values differ most. 0 is the darkest, as it matters most.
QColor colourOf(std::uint64_t value, const Theme& theme) {
    if (value == 0) {
        return mix(theme.card, theme.text, 0.8F);
    }
    const float turn = std::fmod(0.55F + (static_cast<float>(value) * 0.381966F), 1.0F);
    if (theme.grey) {
        return mix(theme.card, theme.text, 0.36F * turn);
    }
    const float lightness = 0.84F - (0.07F * static_cast<float>(value / 4 % 4));
    return QColor::fromHslF(turn, 0.6F, theme.dark ? lightness - 0.42F : lightness);
}

class WrapChart final : public SequenceChart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::WrapChart)

public:
    using SequenceChart::SequenceChart;

    static QString label() { return tr("Wrap"); }

    [[nodiscard]] QString title() const override {
        return tr("%1: SG values in rows of %2").arg(gameTitle()).arg(rowLength());
    }
    [[nodiscard]] Drag drag() const override { return Drag::Widens; }
    [[nodiscard]] std::optional<std::int64_t> width() const override { return rowLength(); }

    // A few rows on either side of where the period sets in.
    [[nodiscard]] View home() const override {
        const std::int64_t width = usualWidth();
        const auto start = static_cast<std::int64_t>(period().value_or(Period()).start);
        const std::int64_t rows = std::clamp<std::int64_t>(mostCells / width / 2, 1, 30);
        const std::int64_t first = std::max<std::int64_t>((start / width) - rows + 1, 0);
        const std::int64_t last =
            std::max((start / width) + std::min<std::int64_t>(rows, 3), first + std::min<std::int64_t>(rows, 7));
        return {Range{first * width, ((last + 1) * width) - 1}.fittedTo(bounds().x), {}};
    }

    [[nodiscard]] Plot plot(const View& view, const PlotStyle& style) const override {
        const Range shown{view.x.from, std::min(view.x.to, view.x.from + mostCells - 1)};
        Plot plot;
        plot.grid = false;
        plot.x = wholeNumberAxis({0, rowLength() - 1}, style.plotSize().width(),
                                 style.typeface.width(spelled(rowLength()), TextSize::Small) + style.typeface.em(),
                                 tr("n mod %1").arg(rowLength()), options().base);
        plot.y = rowAxis(shown, style);
        plot.note = shown == view.x ? status(shown) : tr("The first %1 values of the range").arg(mostCells);
        const QSizeF cell(style.plotSize().width() / static_cast<qreal>(rowLength()),
                          style.plotSize().height() / (plot.y.max - plot.y.min));
        fill(plot, shown, cell / style.typeface.em(), style.theme);
        return plot;
    }

    [[nodiscard]] Probe probe(const View& view, QPointF at) const override {
        const std::int64_t row = (view.x.from / rowLength()) - std::llround(at.y());
        return probeOf(
            std::clamp((row * rowLength()) + Range{0, rowLength() - 1}.nearest(at.x()), view.x.from, view.x.to));
    }

private:
    [[nodiscard]] std::int64_t usualWidth() const {
        const auto length = static_cast<std::int64_t>(period().value_or(Period{.length = 32}).length);
        return std::min((11 + length) / length * length, SequenceOptions::widthRange.to);
    }
    [[nodiscard]] std::int64_t rowLength() const { return options().width.value_or(usualWidth()); }

    // Rows run down the page, so the first is at height 0 and the others below it.
    [[nodiscard]] QPointF centreOf(std::int64_t n, Range shown) const {
        const std::int64_t row = (n / rowLength()) - (shown.from / rowLength());
        return {static_cast<qreal>(n % rowLength()), static_cast<qreal>(-row)};
    }

    [[nodiscard]] Axis rowAxis(Range shown, const PlotStyle& style) const {
        const Range rows{shown.from / rowLength(), shown.to / rowLength()};
        Axis axis{0.5 - static_cast<qreal>(rows.size()), 0.5, {}, nTitle()};
        const std::int64_t step =
            roundStep(static_cast<qreal>(rows.size()) * 1.1 * style.typeface.em() / style.plotSize().height());
        for (std::int64_t row = (rows.size() - 1) / step * step; row >= 0; row -= step) {
            axis.ticks.push_back({static_cast<qreal>(-row), spelled((rows.from + row) * rowLength())});
        }
        return axis;
    }

    // Without the rise of an arithmetic period, which would hide its columns.
    [[nodiscard]] std::uint64_t levelled(std::int64_t n) const {
        const Period repeat = period().value_or(Period());
        return at(n) - (static_cast<Count>(n) / repeat.length * repeat.saltus);
    }

    // Whether a value before the preperiod's end differs from what the period would give.
    [[nodiscard]] bool isException(std::int64_t n) const {
        const Period repeat = period().value_or(Period());
        const auto start = static_cast<std::int64_t>(repeat.start);
        const auto length = static_cast<std::int64_t>(repeat.length);
        return n < start && levelled(n) != levelled(n + ((start - n + length - 1) / length * length));
    }

    // `cell` is in ems.
    void fill(Plot& plot, Range shown, QSizeF cell, const Theme& theme) const {
        plot.series.push_back({Series::Kind::Patches, theme.grey ? theme.text : theme.error});
        for (std::uint64_t value = 0; value <= colours; ++value) {
            plot.series.push_back(
                {Series::Kind::Patches, value > 0 && options().zerosOnly ? theme.cell : colourOf(value, theme)});
        }
        plot.series[1].name = tr("SG value 0");
        const bool roomy = std::min(cell.width(), cell.height()) > 0.6;
        for (std::int64_t n = shown.from; n <= knownPart(shown).to; ++n) {
            const QPointF centre = centreOf(n, shown);
            const QRectF box(centre - QPointF(0.5, 0.5), QSizeF(1, 1));
            const std::uint64_t level = options().zerosOnly ? std::min<std::uint64_t>(at(n), 1) : levelled(n);
            Series& series = plot.series[level == 0 ? 1 : 2 + ((level - 1) % colours)];
            series.addPatch(box);
            if (roomy && (!options().zerosOnly || level == 0)) {
                plot.marks.push_back({Mark::Kind::CellText, centre,
                                      options().zerosOnly ? spelled(n) : QString::number(at(n)),
                                      qGray(series.color.rgb()) < 135 ? Qt::white : Qt::black});
            }
            if (!options().zerosOnly && isException(n)) {
                markException(plot, box, roomy);
            }
        }
    }

    static void markException(Plot& plot, const QRectF& box, bool roomy) {
        Series& exceptions = plot.series.front();
        exceptions.name = plot.meanings.exception = tr("exception to the period");
        if (roomy) {
            plot.marks.push_back({Mark::Kind::Exception, box.center(), {}, exceptions.color});
        } else {
            exceptions.addPatch(box);
        }
    }
};

}  // namespace

ChartKind wrapChartKind() { return componentChartKind<WrapChart>("wrap"); }

}  // namespace nimscope
