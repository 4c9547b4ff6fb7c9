#include "figures/charts/pair_map.h"

#include <QCoreApplication>
#include <array>

#include "common/wording.h"
#include "model/rulesets/wythoff_math.h"

namespace nimscope {
namespace {

constexpr std::uint64_t shades = 12;

class PairMap final : public Chart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::PairMap)

public:
    PairMap(Scene shown, std::size_t component)
        : Chart(std::move(shown)), index_(component), game_(scene().position[component]) {}

    [[nodiscard]] QString title() const override {
        return tr("%1: SG value by pair").arg(toQString(game_.ruleset->description().title));
    }
    [[nodiscard]] bool isMap() const override { return true; }
    [[nodiscard]] View bounds() const override { return {{0, wythoff::square}, {0, wythoff::square}}; }

    [[nodiscard]] View home() const override {
        const Count first = game_.count(cell(), 0);
        const Count second = game_.count(cell(), 1);
        if (std::max(first, second) > wythoff::square) {
            return {{0, 24}, {0, 10}};
        }
        const auto upTo = [this](Count count, std::int64_t least) {
            return Range{0, std::clamp(static_cast<std::int64_t>(count) + 1, least, bounds().x.to)};
        };
        return {upTo(first, 24), upTo(second, 10)};
    }

    [[nodiscard]] Work missingWork(const View& view) const override {
        if (wythoff::isReady(view.x.to, view.y.to)) {
            return {};
        }
        return [view](const Job&) { static_cast<void>(wythoff::grundy(view.x.to, view.y.to)); };
    }

    [[nodiscard]] Plot plot(const View& view, const PlotStyle& style) const override {
        const qreal em = style.typeface.em();
        Plot plot;
        plot.grid = false;
        plot.x = wholeNumberAxis(view.x, style.plotSize().width(), style.typeface.width(typeset(view.x.to)) + em,
                                 tr("first heap"));
        plot.y = wholeNumberAxis(view.y, style.plotSize().height(), 1.3 * em, tr("second heap"));
        if (missingWork(view)) {
            return plot;
        }
        plot.series.push_back(
            {Series::Kind::Patches, style.theme.right, tr("cold: SG value 0"), {}, coldPairs(view)});
        for (std::uint64_t shade = 0; shade < shades; ++shade) {
            plot.series.push_back(
                {Series::Kind::Patches,
                 mix(style.theme.card, style.theme.left, 0.06F + (0.06F * static_cast<float>(shade))),
                 {},
                 {},
                 {}});
        }
        fill(plot, view);
        mark(plot, view, *game_.state, Mark::Kind::CellFrame, style.theme.text);
        if (const std::optional<SumMove>& move = scene().move; move && cellOf(*move) == CellRef{index_, cell()}) {
            State after = *game_.state;
            game_.ruleset->play(after, move->move);
            mark(plot, view, after, Mark::Kind::TargetFrame,
                 scene().showsWinningMove() ? style.theme.win : style.theme.text);
        }
        return plot;
    }

    [[nodiscard]] Probe probe(const View& view, QPointF at) const override {
        const std::int64_t first = view.x.nearest(at.x());
        const std::int64_t second = view.y.nearest(at.y());
        return {missingWork(view) ? QString()
                                  : tr("(%1, %2): SG value %3").arg(first).arg(second).arg(sgOf(first, second)),
                {}};
    }

    [[nodiscard]] DataTable table(const View& view) const override {
        return {{QT_TRANSLATE_NOOP("Column", "first"), QT_TRANSLATE_NOOP("Column", "second"),
                 QT_TRANSLATE_NOOP("Column", "SG value")},
                Wide{view.x.size()} * view.y.size(),
                [view](std::int64_t row) {
                    const std::int64_t first = view.x.from + (row % view.x.size());
                    const std::int64_t second = view.y.from + (row / view.x.size());
                    return QStringList{QString::number(first), QString::number(second),
                                       QString::number(sgOf(first, second))};
                }};
    }

private:
    static std::uint64_t sgOf(std::int64_t first, std::int64_t second) {
        return wythoff::grundy(first, second).value();
    }

    [[nodiscard]] std::size_t cell() const {
        const std::optional<CellRef> focus = scene().focus();
        return focus && focus->component == index_ ? focus->cell : 0;
    }

    static QSizeF strideOf(const View& view) {
        return {std::ceil(static_cast<qreal>(view.x.size()) / 120),
                std::ceil(static_cast<qreal>(view.y.size()) / 60)};
    }

    // Every one is drawn, even where the other cells are only a sample.
    static QList<QRectF> coldPairs(const View& view) {
        const QRectF all(-0.5, -0.5, static_cast<qreal>(view.x.size()), static_cast<qreal>(view.y.size()));
        QList<QRectF> patches;
        for (std::int64_t first = view.x.from; first <= view.x.to; ++first) {
            if (const auto second = static_cast<std::int64_t>(wythoff::partner(first)); view.y.contains(second)) {
                QRectF patch({}, (strideOf(view) / 2).expandedTo({1, 1}));
                patch.moveCenter({view.x.offsetOf(first), view.y.offsetOf(second)});
                patches << (patch & all);
            }
        }
        return patches;
    }

    static void fill(Plot& plot, const View& view) {
        const QSize stride = strideOf(view).toSize();
        const auto highest = static_cast<std::uint64_t>(view.x.to + view.y.to);
        plot.note = stride == QSize(1, 1) ? tr("framed: the position") : tr("(a sample of the cells)");
        for (std::int64_t second = view.y.from; second <= view.y.to; second += stride.height()) {
            for (std::int64_t first = view.x.from; first <= view.x.to; first += stride.width()) {
                const std::uint64_t sg = sgOf(first, second);
                const QPointF centre(view.x.offsetOf(first), view.y.offsetOf(second));
                Series& shade = plot.series[1 + (sg * shades / (highest + 1))];
                shade.patches << QRectF(centre - QPointF(0.5, 0.5),
                                        QPointF(std::min(centre.x() + stride.width() - 0.5, plot.x.max),
                                                std::min(centre.y() + stride.height() - 0.5, plot.y.max)));
                if (stride == QSize(1, 1)) {
                    const QColor& behind = (sg == 0 ? plot.series.front() : shade).color;
                    plot.marks.push_back({Mark::Kind::CellText, centre, QString::number(sg),
                                          qGray(behind.rgb()) < 135 ? Qt::white : Qt::black});
                }
            }
        }
    }

    void mark(Plot& plot, const View& view, StateView state, Mark::Kind kind, const QColor& colour) const {
        const auto first = static_cast<std::int64_t>(state[2 * cell()]);
        const auto second = static_cast<std::int64_t>(state[(2 * cell()) + 1]);
        if (view.x.contains(first) && view.y.contains(second)) {
            plot.marks.push_back({kind, {view.x.offsetOf(first), view.y.offsetOf(second)}, {}, colour});
        }
    }

    std::size_t index_;
    const Component& game_;
};

}  // namespace

std::unique_ptr<Chart> makePairMap(Scene scene, std::size_t component) {
    return std::make_unique<PairMap>(std::move(scene), component);
}

}  // namespace nimscope
