#include "figures/charts/chart_kinds.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "common/wording.h"
#include "figures/charts/bag_index.h"
#include "model/games/coins_math.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

std::int64_t dOf(const std::array<Count, 2>& bag) { return coins::dOf(bag[0], bag[1]); }

// |c_d - 2/3|, which is (2/3) / 2^d.
QString errorText(std::int64_t d) {
    if (d == 0) {
        return "2/3";
    }
    return d <= 60 ? "1/" + QString::number(std::int64_t{3} << (d - 1)) : QString("1/(3*2^%1)").arg(d - 1);
}

QString errorDecimal(std::int64_t d) { return QString::fromStdString(thirdsToRoundedDecimal(2, -d)); }

// A chart with one point for each d from 0 on, on which the position's bags are ringed.
class SequenceChart : public Chart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::SequenceChart)

public:
    using Chart::Chart;

    [[nodiscard]] View bounds() const override { return {{0, static_cast<std::int64_t>(limits::count)}, {}}; }

    // The start of the sequence, unless the user has picked a bag that lies far out.
    [[nodiscard]] View home() const override {
        constexpr std::int64_t near = 30;
        if (const auto bag = focusedBag(scene()); scene().selected && bag && dOf(*bag) > near) {
            return {Range{dOf(*bag) - 6, dOf(*bag) + 6}.fittedTo(bounds().x), {}};
        }
        std::int64_t last = 12;
        forEachBag(scene().position, [&](CellRef, Count gold, Count silver) {
            const std::int64_t d = coins::dOf(gold, silver);
            last = d <= near ? std::max(last, d + 1) : last;
        });
        return {{0, last}, {}};
    }

    [[nodiscard]] Plot plot(const View& view, const PlotStyle& style) const override {
        const Range range = view.x;
        Plot plot;
        plot.x = horizontalAxis(range, style, Label::withMath(tr("$d$ = gold − 2 · silver")));
        Series line{Series::Kind::Line, style.theme.stone};
        Series even{Series::Kind::Circles, style.theme.left, Label::withMath(tr("even $d$"))};
        Series odd{Series::Kind::Squares, style.theme.right, Label::withMath(tr("odd $d$"))};
        // Past the first few, both sequences are straight lines to the eye, so a sample will do.
        const qreal room = style.plotSize().width() / (0.35 * style.typeface.em());
        const std::int64_t stride =
            static_cast<std::int64_t>(static_cast<qreal>(range.size()) / std::min(room, 200.0));
        for (std::int64_t d = range.from; d <= range.to; d += d - range.from < 12 ? 1 : (2 * stride) + 1) {
            line.points << pointOf(range, d);
            (d % 2 == 0 ? even : odd).points << line.points.back();
        }
        line.points << pointOf(range, range.to);
        plot.markerSize = std::clamp(0.3 * room / static_cast<qreal>(range.size()), 0.35, plot.markerSize);
        plot.series = {std::move(line), std::move(even), std::move(odd)};
        addFrame(plot, range, style);
        markBags(plot, range, style.theme);
        return plot;
    }

    [[nodiscard]] Probe probe(const View& view, QPointF at) const override {
        const std::int64_t d = view.x.nearest(at.x());
        Probe probe{textAt(d)};
        bagsIn({d, d}).addTo(probe);
        return probe;
    }

protected:
    [[nodiscard]] virtual qreal heightOf(Range range, std::int64_t d) const = 0;
    [[nodiscard]] virtual QString textAt(std::int64_t d) const = 0;
    [[nodiscard]] virtual QString bagLabel(const QString& name, std::int64_t d) const = 0;
    // The vertical axis, and any guide lines.
    virtual void addFrame(Plot& plot, Range range, const PlotStyle& style) const = 0;

private:
    [[nodiscard]] QPointF pointOf(Range range, std::int64_t d) const {
        return {range.offsetOf(d), heightOf(range, d)};
    }

    [[nodiscard]] BagIndex bagsIn(Range range) const {
        return {scene(), [range](Count gold, Count silver) {
                    const std::int64_t d = coins::dOf(gold, silver);
                    return range.contains(d) ? std::optional(ChartPoint{d, 0}) : std::nullopt;
                }};
    }

    void markBags(Plot& plot, Range range, const Theme& theme) const {
        const BagIndex index = bagsIn(range);
        plot.meanings = {.ring = tr("a bag"), .star = winningHere(), .arrow = nameOfMove(scene())};
        std::size_t marked = 0;
        for (const auto& [point, group] : index.groups()) {
            const std::int64_t d = point.first;
            const Mark mark{Mark::Kind::Ring,
                            pointOf(range, d),
                            bagLabel(index.nameOf(group), d),
                            group.winning ? theme.winText : theme.text,
                            group.winning,
                            d % 2 == 0 && d > 0};
            plot.marks.insert(group.focused ? plot.marks.begin() : plot.marks.end(), mark);
            marked += group.bags;
            if (scene().isLit(group.shown)) {
                plot.litX.push_back(mark.at.x());
            }
            if (group.shown == scene().selected) {
                plot.selectedX = mark.at.x();
            }
        }
        if (const auto bag = movedBag(scene());
            bag && range.contains(dOf((*bag)[0])) && range.contains(dOf((*bag)[1]))) {
            plot.arrows.push_back({pointOf(range, dOf((*bag)[0])), pointOf(range, dOf((*bag)[1])),
                                   scene().showsWinningMove() ? theme.win : theme.text});
        }
        std::size_t bags = 0;
        forEachBag(scene().position, [&](CellRef, Count, Count) { ++bags; });
        if (marked < bags) {
            plot.meanings.note = tr("(%n bag(s) off this chart)", nullptr, static_cast<int>(bags - marked));
        }
    }
};

class ConvergenceChart final : public SequenceChart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::ConvergenceChart)

public:
    using SequenceChart::SequenceChart;

    static QString label() { return tr("Convergence"); }

    [[nodiscard]] QString title() const override { return tr("Bag values converge to 2/3"); }

    [[nodiscard]] DataTable table(const View& view) const override {
        return {{"d", "c(d)", QT_TRANSLATE_NOOP("Column", "decimal")},
                view.x.size(),
                [from = view.x.from](std::int64_t row) {
                    const Number value = Number::convergent(from + row);
                    return QStringList{QString::number(from + row), exactText(value),
                                       QString::fromStdString(toRoundedDecimal(value))};
                }};
    }

private:
    // Further out, the chart shows (c_d - 2/3) * 2^from, so that the zigzag stays visible at any depth.
    static bool isMagnified(Range range) { return range.from > 2; }

    [[nodiscard]] qreal heightOf(Range range, std::int64_t d) const override {
        if (!isMagnified(range)) {
            return Number::convergent(d).toDouble();
        }
        return std::exp2(-range.offsetOf(d)) * (d % 2 == 0 ? -2.0 : 2.0) / 3;
    }

    [[nodiscard]] QString textAt(std::int64_t d) const override {
        const QString name = QString("c(%1)").arg(d);
        const QString value = labelText(Number::convergent(d));
        return value == name
                   ? QString("%1 = 2/3 %2 %3").arg(name, d % 2 == 0 ? "−" : "+", errorText(d).replace('*', u'·'))
                   : name + " = " + value;
    }

    [[nodiscard]] QString bagLabel(const QString& name, std::int64_t d) const override {
        return d > 9999 ? name : tr("%1: %2").arg(name, toQString(coins::labelOf(d)));
    }

    void addFrame(Plot& plot, Range range, const PlotStyle& style) const override {
        qreal limit = 0;
        if (isMagnified(range)) {
            const QString exponent = typeset(-range.from);
            plot.y = {-1, 1, {{-1, "2/3 − 2", exponent}, {0, "2/3", {}, true}, {1, "2/3 + 2", exponent}}};
        } else {
            limit = 2.0 / 3;
            plot.y = {-0.07, 1.18, {{0, "0"}, {1.0 / 3, "1/3"}, {limit, "2/3", {}, true}, {1, "1"}}};
        }
        plot.y.title = Label::withMath(tr("value $c_d$"));
        plot.series.insert(
            plot.series.begin(),
            {Series::Kind::DashedLine, style.theme.text, {}, {{plot.x.min, limit}, {plot.x.max, limit}}});
    }
};

// It plots the exponent, because the error itself is 0 in doubles from d = 53 on.
class ErrorChart final : public SequenceChart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::ErrorChart)

public:
    using SequenceChart::SequenceChart;

    static QString label() { return tr("Error"); }

    [[nodiscard]] QString title() const override { return tr("The distance to 2/3 halves with each d"); }

    [[nodiscard]] DataTable table(const View& view) const override {
        return {{"d", "|c(d) - 2/3|", QT_TRANSLATE_NOOP("Column", "decimal")},
                view.x.size(),
                [from = view.x.from](std::int64_t row) {
                    return QStringList{QString::number(from + row), errorText(from + row),
                                       errorDecimal(from + row)};
                }};
    }

private:
    [[nodiscard]] qreal heightOf(Range range, std::int64_t d) const override {
        return std::log2(2.0 / 3) - range.offsetOf(d);
    }

    [[nodiscard]] QString textAt(std::int64_t d) const override {
        return QString("|c(%1) − 2/3| = %2\n≈ %3").arg(d).arg(errorText(d).replace('*', u'·'), errorDecimal(d));
    }

    [[nodiscard]] QString bagLabel(const QString& name, std::int64_t /*d*/) const override { return name; }

    void addFrame(Plot& plot, Range range, const PlotStyle& style) const override {
        const qreal height = style.plotSize().height();
        const Range exponents{range.from, range.to + 1};
        const Axis downwards = wholeNumberAxis(exponents, height, 2.2 * style.typeface.em(), {});
        const qreal margin = static_cast<qreal>(range.size()) * 0.6 * style.typeface.em() / height;
        plot.y = {-downwards.max - margin,
                  -downwards.min + margin,
                  {},
                  Label::withMath(tr("error $|c_d - 2/3|$")),
                  -static_cast<qreal>(range.from),
                  2};
        for (const Tick& tick : downwards.ticks | std::views::reverse) {
            plot.y.ticks.push_back(tick.text == "0" ? Tick{0, "1"} : Tick{-tick.at, "2", "−" + tick.text});
        }
    }
};

}  // namespace

ChartKind convergenceChartKind() { return bagChartKind<ConvergenceChart>("convergence"); }

ChartKind errorChartKind() { return bagChartKind<ErrorChart>("error"); }

}  // namespace nimscope
