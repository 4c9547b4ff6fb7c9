// The `outcomes` figure of one count: the value or the score against it, or else just who wins.
#include <cmath>
#include <set>

#include "figures/charts/count_survey.h"
#include "figures/charts/outcome_looks.h"

namespace nimscope {
namespace {

class OutcomeLine final : public CountSurvey {
    Q_DECLARE_TR_FUNCTIONS(nimscope::OutcomeLine)

public:
    using CountSurvey::CountSurvey;

    [[nodiscard]] Plot plot(const View& view, const PlotStyle& style) const override {
        Plot plot;
        plot.x = horizontalAxis(view.x, style, nameOfAxis(0));
        plot.series = seriesByOutcome(isSymmetric(subject()), style);
        plot.meanings.ring = tr("the position");
        const qreal pitch = style.plotSize().width() / static_cast<qreal>(view.x.size());
        plot.markerSize = std::clamp(0.8 * pitch / style.typeface.em(), 0.25, 0.55);
        Series errors{Series::Kind::OpenSquares, style.theme.error, tr("error in the script")};
        const std::vector<Outcome> levels = levelsIn(view);
        Range heights;
        const bool whole = forEachFinding(view, [&](QPointF at, const Finding& found) {
            if (found.error) {
                errors.points << at;
            }
            if (!found.outcome) {
                return;
            }
            at.setY(hasEntries() ? found.height
                                 : static_cast<qreal>(std::ranges::find(levels, *found.outcome) - levels.begin()));
            heights = {std::min(heights.from, static_cast<std::int64_t>(std::floor(at.y()))),
                       std::max(heights.to, static_cast<std::int64_t>(std::ceil(at.y())))};
            plot.series[static_cast<std::size_t>(*found.outcome)].points << at;
            if (isOnBoard(found)) {
                plot.marks.push_back({Mark::Kind::Ring, at, {}, style.theme.text});
            }
            if (view.x.size() <= style.mostMarkers) {
                label(plot, at, found, view.x.nearest(at.x()), pitch, style);
            }
        });
        plot.series.push_back(std::move(errors));
        plot.y = hasEntries() ? valueAxis(heights, style, entryTitle()) : axisOf(levels);
        plot.note = whole ? QString() : tr("not all computed");
        if (view.x.size() > style.mostMarkers) {
            turnToPatches(plot, style);
        }
        return plot;
    }

private:
    // Without values each outcome has a line of its own, from the bottom up.
    [[nodiscard]] std::vector<Outcome> levelsIn(const View& view) const {
        using enum Outcome;
        std::set<Outcome> met = isSymmetric(subject()) ? std::set{Previous, Next} : std::set<Outcome>();
        forEachFinding(view, [&](QPointF /*at*/, const Finding& found) {
            if (found.outcome) {
                met.insert(*found.outcome);
            }
        });
        std::vector levels{Right, Previous, Draw, Next, Left};
        std::erase_if(levels, [&](Outcome level) { return !met.contains(level); });
        return levels;
    }

    [[nodiscard]] static Axis axisOf(const std::vector<Outcome>& levels) {
        const std::array names{tr("Alice"), tr("Bob"), tr("first player"), tr("second player"), tr("nobody")};
        Axis axis{-0.5, std::max(static_cast<qreal>(levels.size()), 1.0) - 0.4, {}, tr("winner")};
        for (const Outcome level : levels) {
            axis.ticks.push_back({static_cast<qreal>(axis.ticks.size()), names[static_cast<std::size_t>(level)]});
        }
        return axis;
    }

    // The axis gives whole numbers well enough. What it cannot give is a form, or just which positions are lost.
    void label(Plot& plot, QPointF at, const Finding& found, Item count, qreal pitch,
               const PlotStyle& style) const {
        const bool showsValue = hasEntries() && !subject().impartial();
        if (showsValue && style.typeface.width(found.label, TextSize::Small) < 0.9 * pitch) {
            plot.marks.push_back({Mark::Kind::Label, at, found.label, style.theme.text});
        } else if (!showsValue && found.outcome == Outcome::Previous) {
            plot.marks.push_back({Mark::Kind::Label, at, QString::number(count), style.theme.text});
        }
    }

    static void turnToPatches(Plot& plot, const PlotStyle& style) {
        const qreal dot = 3 * style.typeface.hairline();
        const QSizeF size(dot * (plot.x.max - plot.x.min) / style.plotSize().width(),
                          dot * (plot.y.max - plot.y.min) / style.plotSize().height());
        for (Series& series : plot.series) {
            series.kind = Series::Kind::Patches;
            for (const QPointF& point : std::exchange(series.points, {})) {
                series.patches << QRectF(point - QPointF(size.width(), size.height()) / 2, size);
            }
        }
    }
};

}  // namespace

std::unique_ptr<Chart> makeOutcomeLine(Scene scene, Subject subject, const Items& onBoard) {
    return std::make_unique<OutcomeLine>(std::move(scene), std::move(subject), onBoard);
}

}  // namespace nimscope
