#include "figures/charts/chart_kinds.h"

#include "common/wording.h"
#include "figures/charts/bag_index.h"
#include "model/games/coins_math.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

std::int64_t dAt(std::int64_t gold, std::int64_t silver) {
    return coins::dOf(static_cast<Count>(gold), static_cast<Count>(silver));
}

// The colour key's bands, from Bob's best to Alice's.
std::size_t bandOf(std::int64_t d) {
    if (d > 0) {
        return d % 2 == 0 ? 3 : 4;
    }
    constexpr std::array<std::int64_t, 6> tops{-4, -1, 0, 0, 1, 4};
    return static_cast<std::size_t>(std::ranges::lower_bound(tops, coins::wholeValue(d)) - tops.begin());
}

ColourScale bandsOf(const Theme& theme) {
    const QStringList names{"≤ −4", "−3…−1", "0", "1/2…2/3", "2/3…1", "2…4", "≥ 5"};
    constexpr std::array strengths{0.85F, 0.45F, 0.06F, 0.2F, 0.38F, 0.65F, 0.95F};
    ColourScale scale;
    for (std::size_t band = 0; band < strengths.size(); ++band) {
        const QColor hue = band == 2 ? theme.text : std::array{theme.right, theme.left}[band < 2 ? 0 : 1];
        // Without hues, only one scale from dark to light can be read.
        scale.bands.push_back(theme.grey ? mix(theme.text, theme.card, 0.3F + (0.113F * static_cast<float>(band)))
                                         : mix(theme.card, hue, strengths[band]));
        scale.ticks.push_back({static_cast<qreal>(band) + 0.5, names[static_cast<qsizetype>(band)]});
    }
    return scale;
}

// The square cells of a printed map are too narrow for a fraction on one line.
Label cellLabelOf(std::int64_t d, bool stacked) {
    const QString text = d > 6 ? QString("c(%1)").arg(d) : toQString(coins::labelOf(d));
    if (!stacked || d < 2) {
        return text;
    }
    return Label::withMath(d > 6 ? QString("$c_{%1}$").arg(d)
                                 : QString("$\\frac{%1}{%2}$").arg(text.section('/', 0, 0), text.section('/', 1)));
}

// Odd, so that a sample still alternates between even and odd gold.
std::int64_t strideFor(Range range, qreal length, qreal em) {
    const auto cells = static_cast<std::int64_t>(std::clamp(length / (0.25 * em), 1.0, 100.0));
    return ((range.size() + cells - 1) / cells) | 1;
}

class CoinMap final : public Chart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::CoinMap)

public:
    using Chart::Chart;

    static QString label() { return tr("Value map"); }

    [[nodiscard]] QString title() const override { return tr("The value of a bag"); }
    [[nodiscard]] bool isMap() const override { return true; }

    [[nodiscard]] View bounds() const override {
        const Range counts{0, static_cast<std::int64_t>(limits::count)};
        return {counts, counts};
    }

    // Values change along gold = 2 silver, so the view follows that line.
    [[nodiscard]] View viewOf(Range x) const override { return {x, {x.from / 2, x.to / 2}}; }

    [[nodiscard]] View home() const override {
        View view{{0, 9}, {0, 4}};
        const auto bag = focusedBag(scene());
        if (scene().selected && bag) {
            const auto around = [](Range range, Count count, Range bounds) {
                const std::int64_t first = static_cast<std::int64_t>(count) - (range.size() / 2);
                return range.contains(static_cast<std::int64_t>(count))
                           ? range
                           : Range{first, first + range.size() - 1}.fittedTo(bounds);
            };
            view = {around(view.x, (*bag)[0], bounds().x), around(view.y, (*bag)[1], bounds().y)};
        }
        return view;
    }

    [[nodiscard]] Plot plot(const View& view, const PlotStyle& style) const override {
        const qreal em = style.typeface.em();
        Plot plot;
        plot.grid = false;
        plot.x = horizontalAxis(view.x, style, tr("gold"));
        plot.x.min = -0.5;
        plot.x.max = view.x.offsetOf(view.x.to) + 0.5;
        plot.y = wholeNumberAxis(view.y, style.plotSize().height(), 1.3 * em, tr("silver"));
        plot.squareCells = true;
        plot.scale = bandsOf(style.theme);
        for (const QColor& colour : plot.scale.bands) {
            plot.series.push_back({Series::Kind::Patches, colour});
        }
        const std::int64_t across = strideFor(view.x, style.plotSize().width(), em);
        const std::int64_t up = strideFor(view.y, style.plotSize().height(), em);
        if (across > 1 || up > 1) {
            plot.note = tr("(a sample of the cells)");
        }
        const bool mayLabel = across == 1 && up == 1 && view.x.size() * view.y.size() <= 1500;
        for (std::int64_t silver = view.y.from; silver <= view.y.to; silver += up) {
            for (std::int64_t gold = view.x.from; gold <= view.x.to; gold += across) {
                const QPointF centre(view.x.offsetOf(gold), view.y.offsetOf(silver));
                const QPointF far(std::min(view.x.offsetOf(gold + across) - 0.5, plot.x.max),
                                  std::min(view.y.offsetOf(silver + up) - 0.5, plot.y.max));
                Series& band = plot.series[bandOf(dAt(gold, silver))];
                band.addPatch(QRectF(centre - QPointF(0.5, 0.5), far));
                if (mayLabel) {
                    plot.marks.push_back({Mark::Kind::CellText, centre,
                                          cellLabelOf(dAt(gold, silver), style.inPrint),
                                          qGray(band.color.rgb()) < 135 ? Qt::white : Qt::black});
                }
            }
        }
        markBags(plot, view, style.theme);
        return plot;
    }

    [[nodiscard]] Probe probe(const View& view, QPointF at) const override {
        const std::int64_t gold = view.x.nearest(at.x());
        const std::int64_t silver = view.y.nearest(at.y());
        const std::int64_t d = dAt(gold, silver);
        Probe probe{tr("%1 gold, %2 silver\nd = %3, value %4")
                        .arg(typeset(gold), typeset(silver), typeset(d), labelText(coins::valueOf(d)))};
        bagsIn({{gold, gold}, {silver, silver}}).addTo(probe);
        return probe;
    }

    [[nodiscard]] DataTable table(const View& view) const override {
        return {{QT_TRANSLATE_NOOP("Column", "gold"), QT_TRANSLATE_NOOP("Column", "silver"), "d",
                 QT_TRANSLATE_NOOP("Column", "value"), QT_TRANSLATE_NOOP("Column", "decimal")},
                Wide{view.x.size()} * view.y.size(),
                [view](std::int64_t row) {
                    const std::int64_t gold = view.x.from + (row % view.x.size());
                    const std::int64_t silver = view.y.from + (row / view.x.size());
                    const Number value = coins::valueOf(dAt(gold, silver));
                    return QStringList{QString::number(gold), QString::number(silver),
                                       QString::number(dAt(gold, silver)), exactText(value),
                                       QString::fromStdString(toRoundedDecimal(value))};
                }};
    }

private:
    static std::optional<ChartPoint> locate(const View& view, Count gold, Count silver) {
        const ChartPoint point(gold, silver);
        return view.x.contains(point.first) && view.y.contains(point.second) ? std::optional(point) : std::nullopt;
    }

    [[nodiscard]] BagIndex bagsIn(const View& view) const {
        return {scene(), [view](Count gold, Count silver) { return locate(view, gold, silver); }};
    }

    void markBags(Plot& plot, const View& view, const Theme& theme) const {
        const auto frame = [&](ChartPoint point, const QColor& colour, bool star, bool dashed) {
            plot.marks.push_back({dashed ? Mark::Kind::TargetFrame : Mark::Kind::CellFrame,
                                  {view.x.offsetOf(point.first), view.y.offsetOf(point.second)},
                                  {},
                                  colour,
                                  star});
        };
        const BagIndex index = bagsIn(view);
        for (const auto& [point, group] : index.groups()) {
            frame(point, group.winning ? theme.win : theme.text, group.winning, false);
        }
        if (const auto bag = movedBag(scene())) {
            if (const std::optional<ChartPoint> target = locate(view, (*bag)[1][0], (*bag)[1][1])) {
                frame(*target, scene().showsWinningMove() ? theme.win : theme.text, false, true);
            }
        }
        plot.meanings = {.star = winningHere(), .frame = tr("a bag"), .target = nameOfMove(scene())};
    }
};

}  // namespace

ChartKind coinMapKind() { return bagChartKind<CoinMap>("coin-map"); }

}  // namespace nimscope
