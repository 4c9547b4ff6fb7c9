#pragma once

#include <QCoreApplication>
#include <QSizeF>
#include <functional>
#include <memory>
#include <optional>

#include "common/figure_settings.h"
#include "common/range.h"
#include "figures/canvas.h"
#include "figures/charts/plot.h"
#include "figures/scene.h"
#include "figures/theme.h"

namespace nimscope {

// The part of a chart that is in sight. Only a map and a thermograph use `y`: the others fit their values.
struct View {
    Range x;
    Range y;

    friend bool operator==(const View&, const View&) = default;
};

// What a plot is to be drawn with.
struct PlotStyle {
    Theme theme;
    Typeface typeface;
    QSizeF size;  // of the whole figure
    // Past this many, points are binned. Qt Charts slows down quickly, and a vector file grows large.
    std::int64_t mostMarkers = 250;
    std::optional<QSizeF> knownPlotSize = std::nullopt;
    bool inPrint = false;  // it gets axis lines, and a key to all that the window explains on hover
    KeyPlace key = KeyPlace::Top;
    QMarginsF leastMargins = {};  // round the axes, so that those of panels line up

    // About the room inside the axes.
    [[nodiscard]] QSizeF plotSize() const;
};

// What lies under the pointer.
struct Probe {
    QString text;
    std::optional<CellRef> cell = {};
};

// A chart's numbers, exact, a row at a time. It owns what it reads, so any thread may use it.
struct DataTable {
    QStringList headers;  // in English, as files have them; the window translates them in the context "Column"
    Wide rows = 0;
    std::function<QStringList(std::int64_t row)> row;
};

// One kind of chart, of one scene.
class Chart : public Interface {
public:
    // It owns what it reads, so any thread may run it.
    using Work = std::function<void(const Job&)>;
    // What a drag of the mouse does.
    enum class Drag : std::uint8_t { Zooms, Widens, Nothing };

    explicit Chart(Scene scene) : scene_(std::move(scene)) {}

    [[nodiscard]] virtual QString title() const = 0;
    [[nodiscard]] virtual View bounds() const = 0;
    [[nodiscard]] virtual bool isMap() const { return false; }
    // Whether it is not worth any room until somebody asks for it.
    [[nodiscard]] virtual bool saysLittle() const { return false; }
    [[nodiscard]] virtual View home() const { return bounds(); }
    [[nodiscard]] virtual View homeInPrint() const { return home(); }
    // Whether a view whose `y` starts at -1 shows temperatures below 0.
    [[nodiscard]] virtual bool goesBelowZero() const { return false; }
    [[nodiscard]] virtual Drag drag() const { return Drag::Zooms; }
    // What the range of a view counts, if the horizontal axis does not say.
    [[nodiscard]] virtual QString rangeTitle() const { return {}; }
    // The view that goes with a horizontal range.
    [[nodiscard]] virtual View viewOf(Range x) const { return {x, isMap() ? x : Range()}; }
    // What must still be computed for the view to be whole. A chart made after it has run shows the result.
    [[nodiscard]] virtual Work missingWork(const View& /*view*/) const { return {}; }
    [[nodiscard]] virtual Plot plot(const View& view, const PlotStyle& style) const = 0;
    [[nodiscard]] virtual Probe probe(const View& view, QPointF at) const = 0;
    [[nodiscard]] virtual DataTable table(const View& view) const = 0;

    // Throws Error unless the view runs forwards and lies within the bounds.
    void check(const View& view) const;

protected:
    [[nodiscard]] const Scene& scene() const { return scene_; }

private:
    Scene scene_;
};

struct ChartKind {
    QString name;  // on the command line and in documents
    QString (*label)();
    bool (*suits)(const Ruleset& ruleset);
    // The scene must have a component that it suits, unless `standsAlone`.
    std::unique_ptr<Chart> (*make)(Scene scene);
    bool standsAlone = false;
    bool needsSum = false;     // of more than one cell
    bool surveysGame = false;  // under any ending, and whether or not the position itself can be analysed

    [[nodiscard]] bool suitsAny(const Position& position) const;
};

// Whether it has an SG value for each size of heap.
[[nodiscard]] bool hasSgValueByHeap(const Ruleset& game);
// Returns the largest count of a game whose cells are counts, or 0. A script's may be negative.
[[nodiscard]] Count largestCountOf(const Component& game);
// The component that is asked for or looked at, if it suits, and else the first that does.
[[nodiscard]] std::size_t componentToChart(const Scene& scene, bool (*suits)(const Ruleset& ruleset));

// For a chart of one component, which has a static label() and suits().
template <typename Kind>
[[nodiscard]] ChartKind componentChartKind(const QString& name) {
    return {name, Kind::label, Kind::suits, [](Scene scene) -> std::unique_ptr<Chart> {
                const std::size_t component = componentToChart(scene, Kind::suits);
                return std::make_unique<Kind>(std::move(scene), component);
            }};
}

[[nodiscard]] const std::vector<ChartKind>& chartKinds();
// Null if there is none of that name.
[[nodiscard]] const ChartKind* findChartKind(const QString& name);
// Returns the chart of that name if it suits the position, or else the first that does, or null.
[[nodiscard]] const ChartKind* chartKindFor(const Position& position, const QString& name);

// For keys: what a star means, and what the scene's move is.
[[nodiscard]] QString winningHere();
[[nodiscard]] QString nameOfMove(const Scene& scene);

// It stands among the charts, though it is none.
inline const QString graphFigure = QStringLiteral("game-graph");

// An axis over a range, with ticks at round whole numbers that have room for their labels.
[[nodiscard]] Axis wholeNumberAxis(Range range, qreal length, qreal labelRoom, Label title, int base = 10);
[[nodiscard]] Axis horizontalAxis(Range range, const PlotStyle& style, Label title, int base = 10);
// A vertical axis in the values' own units, with `headroom` ems for labels over the highest.
[[nodiscard]] Axis valueAxis(Range values, const PlotStyle& style, Label title, qreal headroom = 1.6);
// The least of 1, 2, 5, 10, 20, ... that is at least `wanted`.
[[nodiscard]] std::int64_t roundStep(qreal wanted);

}  // namespace nimscope
