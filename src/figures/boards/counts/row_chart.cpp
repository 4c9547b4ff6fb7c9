#include "figures/boards/counts/counters.h"

#include <algorithm>

#include "common/wording.h"
#include "figures/charts/chart.h"

namespace nimscope {
namespace {

// Whether some pile is odd, and whether some pile is even.
std::pair<bool, bool> paritiesIn(StateView piles) {
    const Count first = piles.front() % 2;
    const bool mixed = std::ranges::any_of(piles, [first](Count count) { return count % 2 != first; });
    return {mixed || first == 1, mixed || first == 0};
}

// The `sg` figure of a row of piles or coins: the value of each place in it.
class SgChart final : public Chart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::SgChart)

public:
    SgChart(Scene shown, std::size_t component, bool piles)
        : Chart(std::move(shown)), index_(component), game_(scene().position[index_]), piles_(piles) {}

    [[nodiscard]] QString title() const override {
        if (const std::optional<std::size_t> row = scene().position.rowOf(index_)) {
            return (piles_ ? tr("SG value by pile index, in row %1") : tr("SG value by coin, in row %1")).arg(*row);
        }
        return piles_ ? tr("SG value by pile index") : tr("SG value by coin");
    }

    [[nodiscard]] View bounds() const override { return {{numberOf(0), numberOf(game_.cellCount() - 1)}, {}}; }

    [[nodiscard]] Plot plot(const View& view, const PlotStyle& style) const override {
        const qreal pitch = style.plotSize().width() / static_cast<qreal>(view.x.size());
        const qreal em = style.typeface.em();
        Plot plot;
        plot.x = horizontalAxis(view.x, style, piles_ ? tr("pile index") : tr("coin"));
        plot.y = axisFor(view.x, style, pitch);
        plot.meanings = {.ring = nameOfMove(scene()), .star = winningHere(), .badge = nameOfMove(scene())};
        Series counting{Series::Kind::Bars, style.theme.left,
                        piles_ ? tr("odd pile: counts") : tr("heads: counts")};
        Series cancelling{Series::Kind::Bars, style.theme.cancelled,
                          piles_ ? tr("even pile: cancels") : tr("tails: does not")};
        if (view.x.size() > style.mostMarkers && pitch < 0.6 * em) {
            counting.kind = cancelling.kind = Series::Kind::Patches;
            bin(view.x, plot.y, style, counting, cancelling);
        } else {
            for (std::int64_t n = view.x.from; n <= view.x.to; ++n) {
                (counts(cellOf(n)) ? counting : cancelling).points << pointOf(view.x, cellOf(n));
            }
            if (pitch < 0.6 * em) {
                counting.kind = Series::Kind::Circles;
                cancelling.kind = Series::Kind::Squares;
                plot.markerSize = std::clamp(1.2 * pitch / em, 0.25, 0.5);
            }
        }
        plot.series = {std::move(counting), std::move(cancelling)};
        markMove(plot, view.x, style);
        if (pitch >= 0.6 * em) {
            labelBars(plot, view.x, style, pitch);
        }
        for (const CellRef cell : scene().lit) {
            if (inView(view.x, cell)) {
                plot.litX.push_back(pointOf(view.x, cell.cell).x());
            }
        }
        if (const auto& selected = scene().selected; selected && inView(view.x, *selected)) {
            plot.selectedX = pointOf(view.x, selected->cell).x();
        }
        return plot;
    }

    [[nodiscard]] Probe probe(const View& view, QPointF at) const override {
        const CellRef cell{index_, cellOf(view.x.nearest(at.x()))};
        QStringList lines{
            tr("%1: SG value %2").arg(toQString(nameOf(scene().position, cell))).arg(sgOf(cell.cell))};
        const Count count = game_.count(cell.cell);
        if (piles_) {
            lines << (counts(cell.cell) ? tr("count %1: odd, so it counts") : tr("count %1: even, so it cancels"))
                         .arg(count);
        }
        if (scene().analysis) {
            lines << tr("winning moves from here: %1")
                         .arg(typeset(scene().analysis->winning(scene().mover).countIn(index_, cell.cell)));
        }
        return {lines.join('\n'), cell};
    }

    [[nodiscard]] DataTable table(const View& view) const override {
        return {{piles_ ? QT_TRANSLATE_NOOP("Column", "pile") : QT_TRANSLATE_NOOP("Column", "coin"),
                 QT_TRANSLATE_NOOP("Column", "count"), QT_TRANSLATE_NOOP("Column", "SG value")},
                view.x.size(),
                [game = game_, first = cellOf(view.x.from), from = view.x.from](std::int64_t row) {
                    const std::size_t cell = first + static_cast<std::size_t>(row);
                    return QStringList{
                        QString::number(from + row), QString::number(game.count(cell)),
                        QString::number(normal::cellValue(*game.ruleset, *game.state, cell).nimber.size)};
                }};
    }

private:
    [[nodiscard]] std::int64_t numberOf(std::size_t cell) const {
        return static_cast<std::int64_t>(scene().position.numberOf({index_, cell}));
    }
    [[nodiscard]] std::size_t cellOf(std::int64_t number) const {
        return static_cast<std::size_t>(number - numberOf(0));
    }
    [[nodiscard]] bool inView(Range range, CellRef cell) const {
        return cell.component == index_ && range.contains(numberOf(cell.cell));
    }
    [[nodiscard]] bool counts(std::size_t cell) const { return (*game_.state)[cell] % 2 == 1; }
    [[nodiscard]] std::uint64_t sgOf(std::size_t cell) const {
        return normal::cellValue(*game_.ruleset, *game_.state, cell).nimber.size;
    }
    [[nodiscard]] QPointF pointOf(Range range, std::size_t cell) const {
        return {range.offsetOf(numberOf(cell)), static_cast<qreal>(sgOf(cell))};
    }

    // Bars stand on 0. Points get an axis that fits them, or a zoom far along a row would show a flat line.
    [[nodiscard]] Axis axisFor(Range range, const PlotStyle& style, qreal pitch) const {
        const bool bars = pitch >= 0.6 * style.typeface.em();
        const bool stacksStars = scene().analysis && pitch < 3.2 * style.typeface.em();
        const Range values = valuesOf(cellOf(range.from), cellOf(range.to));
        Axis axis = valueAxis({bars ? 0 : values.from, values.to}, style, tr("SG value"), stacksStars ? 2.4 : 1.6);
        axis.min = bars ? 0 : axis.min;
        return axis;
    }

    [[nodiscard]] Range valuesOf(std::size_t first, std::size_t last) const {
        // A stone further left has all the options of one further right, so its value is higher.
        Range values{static_cast<std::int64_t>(sgOf(last)), static_cast<std::int64_t>(sgOf(piles_ ? first : last))};
        for (std::size_t cell = first; cell < last && !piles_; ++cell) {
            const auto sg = static_cast<std::int64_t>(game_.ruleset->as<Sequence>()->at(cell + 1));
            values = {std::min(values.from, sg), std::max(values.to, sg)};
        }
        return values;
    }

    // One bin for each column of pixels. Even piles are drawn thicker and lie below, so both kinds show.
    void bin(Range range, const Axis& y, const PlotStyle& style, Series& counting, Series& cancelling) const {
        const auto columns = std::min(range.size(), static_cast<std::int64_t>(style.plotSize().width()) + 1);
        const qreal unit = (y.max - y.min) / style.plotSize().height() * style.typeface.hairline();
        for (std::int64_t column = 0; column < columns; ++column) {
            const std::size_t first = cellOf(range.from + (range.size() * column / columns));
            const std::size_t last = cellOf(range.from + (range.size() * (column + 1) / columns)) - 1;
            const Range values = valuesOf(first, last);
            const auto addPatch = [&](Series& series, qreal thickness) {
                series.patches << QRectF(
                    QPointF(range.offsetOf(numberOf(first)) - 0.5,
                            std::max(static_cast<qreal>(values.from) - (thickness * unit), y.min)),
                    QPointF(range.offsetOf(numberOf(last)) + 0.5,
                            static_cast<qreal>(values.to) + (thickness * unit)));
            };

            const StateView piles = StateView(*game_.state).subspan(first, last - first + 1);
            const auto [someOdd, someEven] = paritiesIn(piles);
            if (someOdd) {
                addPatch(counting, 1.5);
            }
            if (someEven) {
                addPatch(cancelling, 3.5);
            }
        }
    }

    void labelBars(Plot& plot, Range range, const PlotStyle& style, qreal pitch) const {
        const qreal widest = style.typeface.width(
            QString::number(valuesOf(cellOf(range.from), cellOf(range.to)).to), TextSize::Small);
        for (std::int64_t n = range.from; n <= range.to; ++n) {
            const bool winning = scene().hasWinningMove({index_, cellOf(n)});
            const bool roomy = widest + (0.25 * style.typeface.em()) <= pitch;
            if (roomy || winning) {
                plot.marks.push_back({Mark::Kind::Label, pointOf(range, cellOf(n)),
                                      roomy ? QString::number(sgOf(cellOf(n))) : QString(),
                                      winning ? style.theme.winText : style.theme.text, winning});
            }
        }
    }

    [[nodiscard]] std::vector<std::pair<std::size_t, QString>> changesOf(const Move& move) const {
        std::vector<std::pair<std::size_t, QString>> changes;
        if (piles_) {
            const auto [from, near, far] = sowingOf(move);
            changes = {{from, "−1"}, {near, near == far ? "+2" : "+1"}, {far, "+1"}};
            changes.resize(near == far ? 2 : 3);
            return changes;
        }
        constexpr std::size_t mostMarked = 64;
        for (std::size_t cell = move.cell + 1; cell-- > 0 && changes.size() < mostMarked;) {
            if (flipOf(move).turns(cell + 1)) {
                changes.emplace_back(cell, counts(cell) ? "→T" : "→H");
            }
        }
        return changes;
    }

    // On bars, the move's cells say what they lose and gain. Among points they are ringed.
    void markMove(Plot& plot, Range range, const PlotStyle& style) const {
        if (!scene().move || scene().move->component != index_) {
            return;
        }
        const bool bars = plot.series.front().kind == Series::Kind::Bars;
        for (const auto& [cell, change] : changesOf(scene().move->move)) {
            if (inView(range, {index_, cell})) {
                plot.marks.push_back({bars ? Mark::Kind::BarFrame : Mark::Kind::Ring, pointOf(range, cell), change,
                                      scene().showsWinningMove() ? style.theme.winText : style.theme.text});
            }
        }
    }

    std::size_t index_;
    const Component& game_;
    bool piles_;
};

}  // namespace

std::unique_ptr<Chart> makePileChart(Scene scene, std::size_t component) {
    return std::make_unique<SgChart>(std::move(scene), component, true);
}

std::unique_ptr<Chart> makeCoinChart(Scene scene, std::size_t component) {
    return std::make_unique<SgChart>(std::move(scene), component, false);
}

}  // namespace nimscope
