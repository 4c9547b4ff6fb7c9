// A chart as a panel of a figure.
#include "common/wording.h"
#include "figures/charts/chart_kinds.h"
#include "figures/charts/sequence_chart.h"
#include "figures/export/panel.h"
#include "model/notation/notation.h"

namespace nimscope {
namespace {

constexpr Range heightBounds{-1'000'000'000'000'000, 1'000'000'000'000'000};  // a double counts that far

// The games of an `sg` chart: the one that the author has chosen or all the sum's heap games, and those that are
// added.
std::vector<SharedRuleset> gamesOf(const PanelOrder& order, const Scene& scene) {
    const ChartKind& kind = *findChartKind(order.name);
    const SharedRuleset main = scene.position[componentToChart(scene, kind.suits)].ruleset;
    std::vector<SharedRuleset> games{main};
    if (!order.settings.component && hasSgValueByHeap(*main)) {
        games = scene.position.rulesets();
        std::erase_if(games, [](const SharedRuleset& game) { return !hasSgValueByHeap(*game); });
        games.resize(std::min(games.size(), mostCompared));
    }
    for (const QString& text : order.settings.with) {
        const SharedRuleset added = within('"' + text.toStdString() + '"',
                                           [&] { return parseRuleset(text.toStdString(), order.subject.scripts); });
        if (std::ranges::find(games, added) == games.end()) {
            games.push_back(added);
        }
    }
    for (const SharedRuleset& game : games) {
        if (games.size() > 1 && game->as<Sequence>() == nullptr) {
            throw badInput(phrase("Figure", "%1 has no SG value for each size of heap, so it cannot share a chart")
                               .with(game->description().title));
        }
    }
    if (games.size() > mostCompared) {
        throw pastLimit(phrase("Figure", "one chart can tell at most %1 games apart").with(mostCompared));
    }
    return games;
}

struct ChosenChart {
    std::unique_ptr<Chart> chart;
    QString note = {};  // on the games that it leaves out
};

ChosenChart chartFor(const PanelOrder& order) {
    Scene scene = sceneFor(order);
    const ChartKind& kind = *findChartKind(order.name);
    if (order.name != "sg" || !scene.position.hasValues()) {
        return {kind.make(std::move(scene))};
    }
    const std::vector<SharedRuleset> games = gamesOf(order, scene);
    QStringList omitted;
    for (const SharedRuleset& game : scene.position.rulesets()) {
        if (!order.settings.component && kind.suits(*game) && std::ranges::find(games, game) == games.end() &&
            omitted.size() < 4) {
            omitted << (omitted.size() < 3 ? toQString(game->description().title) : "…");
        }
    }
    return {games.size() > 1 ? makeComparisonChart(std::move(scene), games) : kind.make(std::move(scene)),
            omitted.empty()
                ? QString()
                : toQString(phrase("Figure", "(not shown: %1)").with(userText(omitted.join(", ").toStdString())))};
}

View viewOf(const Chart& chart, const FigureSettings& settings) {
    View view = settings.x ? chart.viewOf(*settings.x) : chart.homeInPrint();
    view.y = chart.isMap() || chart.goesBelowZero() ? settings.y.value_or(view.y) : view.y;
    chart.check(view);
    return view;
}

void removeMarks(Plot& plot) {
    std::erase_if(plot.marks, [](const Mark& mark) {
        return mark.kind != Mark::Kind::Label && mark.kind != Mark::Kind::CellText &&
               mark.kind != Mark::Kind::Exception;
    });
    plot.arrows.clear();
    plot.meanings.note.clear();
}

// Nothing may lie outside the axes, so a bar is cut off at the top and a point is left out.
void limitHeights(Plot& plot, Range range, const PlotStyle& style) {
    checkRange(range, heightBounds);
    const bool bars = std::ranges::find(plot.series, Series::Kind::Bars, &Series::kind) != plot.series.end();
    plot.y = valueAxis(range, style, plot.y.title, 0.6);
    std::erase_if(plot.y.ticks, [range](const Tick& tick) { return !range.contains(std::llround(tick.at)); });
    const auto [low, high] = std::pair(static_cast<qreal>(range.from), static_cast<qreal>(range.to));
    plot.y.min = bars ? low : plot.y.min;
    const auto isOutside = [low = low, high = high](QPointF point) { return point.y() < low || point.y() > high; };
    for (Series& series : plot.series) {
        series.points.removeIf([&, low = low](QPointF point) { return bars ? point.y() < low : isOutside(point); });
        for (QPointF& point : series.points) {
            point.setY(std::min(point.y(), plot.y.max));
        }
        for (QRectF& patch : series.patches) {
            patch.setTop(series.isBackdrop ? plot.y.min : std::max(patch.top(), plot.y.min));
            patch.setBottom(series.isBackdrop ? plot.y.max : std::min(patch.bottom(), plot.y.max));
        }
        series.patches.removeIf([](const QRectF& patch) { return patch.height() <= 0; });
    }
    std::erase_if(plot.marks, [&](const Mark& mark) { return isOutside(mark.at); });
}

class ChartPanel final : public Panel {
public:
    ChartPanel(ChosenChart chosen, FigureSettings settings)
        : chosen_(std::move(chosen)), settings_(std::move(settings)), view_(viewOf(*chosen_.chart, settings_)) {}

    // Ticks and markers are chosen for the room that the headings leave, which a first layout finds.
    void layOut(const PlotStyle& given, const Label& title) override {
        PlotStyle style = given;
        for (int pass = 0; pass < 2; ++pass) {
            frame_ = std::make_unique<const PlotFrame>(plotIn(style, title), style);
            style.knownPlotSize = frame_->area().size();
        }
        const qreal widest =
            std::max({frame_->title().place.width(), frame_->xTitle().place.width(), frame_->key().size().width()});
        if (std::min(frame_->area().width(), frame_->area().height()) < 2 * style.typeface.em() ||
            widest > style.size.width() ||
            std::max(frame_->yTitle().place.height(), frame_->keyCorner().y() + frame_->key().size().height()) >
                style.size.height()) {
            throw tooSmall();
        }
    }

    void paint(Canvas& canvas) const override {
        frame_->paintBackdrop(canvas);
        paintPatches(canvas, *frame_);
        paintSeries(canvas, *frame_);
        frame_->paintAxes(canvas);
        frame_->paintHeadings(canvas);
        paintMarks(canvas, *frame_);
    }

    [[nodiscard]] Label title() const override {
        return labelOr(settings_.title, settings_.math, chosen_.chart->title());
    }
    [[nodiscard]] const PlotFrame* frame() const override { return frame_.get(); }
    [[nodiscard]] std::optional<DataTable> table() const override { return chosen_.chart->table(view_); }

private:
    [[nodiscard]] Plot plotIn(const PlotStyle& style, const Label& title) const {
        Plot plot = chosen_.chart->plot(view_, style);
        plot.title = title;
        plot.note = (plot.note + ' ' + chosen_.note).trimmed();
        plot.x.title = labelOr(settings_.xTitle, settings_.math, plot.x.title);
        plot.y.title = labelOr(settings_.yTitle, settings_.math, plot.y.title);
        if (!settings_.showsMarks()) {
            removeMarks(plot);
        }
        if (settings_.y && plot.y.takesRange) {
            limitHeights(plot, *settings_.y, style);
        }
        return plot;
    }

    ChosenChart chosen_;
    FigureSettings settings_;
    View view_;
    std::unique_ptr<const PlotFrame> frame_;
};

}  // namespace

PanelDefaults chartDefaultsOf(const PanelOrder& order) {
    const std::unique_ptr<Chart> chart = chartFor(order).chart;
    const Range bounds = chart->bounds().x;
    const View home = chart->homeInPrint();
    const View view = order.settings.x && chart->isMap() ? chart->viewOf(order.settings.x->fittedTo(bounds)) : home;
    const Plot plot = chart->plot(home, {{}, Typeface(QFont()), {600, 400}});
    PanelDefaults usual{.title = chart->title(),
                        .xTitle = plot.x.title,
                        .yTitle = plot.y.title,
                        .x = chart->bounds() != View() ? std::optional(home.x) : std::nullopt,
                        .xBounds = bounds,
                        .isChart = true,
                        .goesBelowZero = chart->goesBelowZero(),
                        .showsSequence = dynamic_cast<const SequenceChart*>(chart.get()) != nullptr,
                        .saysLittle = chart->saysLittle()};
    if (chart->isMap()) {
        usual.y = view.y;
        usual.yBounds = chart->bounds().y;
    } else if (plot.y.takesRange) {
        usual.y = Range{std::llround(plot.y.ticks.front().at),
                        std::llround(std::min(plot.y.max, static_cast<qreal>(heightBounds.to)))}
                      .fittedTo(heightBounds);
        usual.yBounds = heightBounds;
    } else if (usual.goesBelowZero) {
        usual.y = Range();
        usual.yBounds = {-1, 0};
    }
    return usual;
}

std::unique_ptr<Panel> makeChartPanel(const PanelOrder& order, const Job& job) {
    // What is computed may prove a period, and so change the usual view. The old chart lives until there is a new
    // one,
    // since it may be all that holds an added game and its values.
    for (ChosenChart chosen = chartFor(order);; chosen = chartFor(order)) {
        const Chart::Work work = chosen.chart->missingWork(viewOf(*chosen.chart, order.settings));
        if (!work) {
            return std::make_unique<ChartPanel>(std::move(chosen), order.settings);
        }
        work(job);
    }
}

}  // namespace nimscope
