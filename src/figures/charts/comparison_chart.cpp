// The `sg` figure of several heap games at once.
#include <algorithm>

#include "common/wording.h"
#include "figures/charts/chart_kinds.h"

namespace nimscope {
namespace {

constexpr std::array markers{Series::Kind::Circles,   Series::Kind::OpenSquares, Series::Kind::Crosses,
                             Series::Kind::Triangles, Series::Kind::Pluses,      Series::Kind::Diamonds};
static_assert(markers.size() == mostCompared);

const Sequence& valuesOf(const SharedRuleset& game) { return *game->as<Sequence>(); }

class ComparisonChart final : public Chart {
    Q_DECLARE_TR_FUNCTIONS(nimscope::ComparisonChart)

public:
    ComparisonChart(Scene scene, std::vector<SharedRuleset> games)
        : Chart(std::move(scene)), games_(std::move(games)) {}

    [[nodiscard]] QString title() const override { return tr("SG values by heap size"); }
    [[nodiscard]] View bounds() const override { return {{0, limits::tableRows}, {}}; }

    // As far as the position's heaps go, but not so far that the markers run together.
    [[nodiscard]] View home() const override {
        Count last = 30;
        for (const Component& game : scene().position.components()) {
            if (!game.board().isRow() && std::ranges::find(games_, game.ruleset) != games_.end()) {
                last = std::max(last, largestCountOf(game));
            }
        }
        return {{0, static_cast<std::int64_t>(std::min<Count>(last, 100))}, {}};
    }

    [[nodiscard]] Work missingWork(const View& view) const override {
        const auto last = static_cast<Count>(view.x.to);
        if (std::ranges::all_of(games_,
                                [last](const SharedRuleset& game) { return last < valuesOf(game).known(); })) {
            return {};
        }
        return [games = games_, last](const Job& job) {
            for (const SharedRuleset& game : games) {
                valuesOf(game).reach(last, job);
            }
        };
    }

    [[nodiscard]] Plot plot(const View& view, const PlotStyle& style) const override {
        constexpr std::int64_t mostPoints = 1001;
        if (view.x.size() > mostPoints) {
            throw pastLimit(
                phrase("Figure",
                       "games can be told apart over at most %1 heaps; narrow the range, or give each a panel")
                    .with(mostPoints));
        }
        const Theme& theme = style.theme;
        const std::array colours{theme.left, theme.right, theme.text, theme.win, theme.sketch, theme.muted};
        Plot plot;
        plot.x = horizontalAxis(view.x, style, Label::withMath(tr("heap size $n$")));
        Range heights;
        for (std::size_t index = 0; index < games_.size(); ++index) {
            Series series{markers[index], theme.grey ? theme.text : colours[index],
                          toQString(games_[index]->description().title)};
            for (std::int64_t n = view.x.from;
                 n <= view.x.to && static_cast<Count>(n) < valuesOf(games_[index]).known(); ++n) {
                const auto value = static_cast<std::int64_t>(valuesOf(games_[index]).at(n));
                series.points << QPointF(view.x.offsetOf(n), static_cast<qreal>(value));
                heights.to = std::max(heights.to, value);
            }
            plot.series.push_back(std::move(series));
        }
        plot.y = valueAxis(heights, style, tr("SG value"), 0.6);
        plot.markerSize = std::clamp(
            0.5 * style.plotSize().width() / static_cast<qreal>(view.x.size()) / style.typeface.em(), 0.2, 0.38);
        return plot;
    }

    [[nodiscard]] Probe probe(const View& view, QPointF at) const override {
        return {table(view).row(view.x.nearest(at.x()) - view.x.from).join(", ")};
    }

    [[nodiscard]] DataTable table(const View& view) const override {
        QStringList headers{"n"};
        for (const SharedRuleset& game : games_) {
            headers << QString::fromStdString(game->description().notation());
        }
        return {headers, missingWork(view) ? 0 : view.x.size(),
                [games = games_, from = view.x.from](std::int64_t row) {
                    QStringList cells{QString::number(from + row)};
                    for (const SharedRuleset& game : games) {
                        cells << QString::number(valuesOf(game).at(from + row));
                    }
                    return cells;
                }};
    }

private:
    std::vector<SharedRuleset> games_;
};

}  // namespace

std::unique_ptr<Chart> makeComparisonChart(Scene scene, std::vector<SharedRuleset> games) {
    return std::make_unique<ComparisonChart>(std::move(scene), std::move(games));
}

}  // namespace nimscope
