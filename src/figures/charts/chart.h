#pragma once

#include <QSizeF>
#include <memory>
#include <optional>

#include "figures/canvas.h"
#include "figures/charts/plot.h"
#include "figures/scene.h"
#include "figures/theme.h"

namespace nimscope {

// Whole numbers, with both ends included.
struct Range {
    std::int64_t from = 0;
    std::int64_t to = 0;

    [[nodiscard]] std::int64_t size() const { return to - from + 1; }
    [[nodiscard]] bool contains(std::int64_t n) const { return n >= from && n <= to; }
    [[nodiscard]] qreal offsetOf(std::int64_t n) const { return static_cast<qreal>(n - from); }
    // The whole number in the range that is nearest to a coordinate of the plot.
    [[nodiscard]] std::int64_t nearest(qreal offset) const;
    // Moved, and shortened if it must be, to lie within `bounds`.
    [[nodiscard]] Range fittedTo(Range bounds) const;

    friend bool operator==(const Range&, const Range&) = default;
};

// The part of a chart that is in sight. Only a map uses `y`: the others fit their values.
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

    // About the room inside the axes.
    [[nodiscard]] QSizeF plotSize() const;
};

// What lies under the pointer.
struct Probe {
    QString text;
    std::optional<CellRef> cell;
};

// One kind of chart, of one scene.
class Chart {
public:
    explicit Chart(Scene scene) : scene_(std::move(scene)) {}
    Chart(const Chart&) = delete;
    Chart& operator=(const Chart&) = delete;
    virtual ~Chart() = default;

    [[nodiscard]] virtual QString title() const = 0;
    [[nodiscard]] virtual View bounds() const = 0;
    [[nodiscard]] virtual View home() const { return bounds(); }
    [[nodiscard]] virtual Plot plot(const View& view, const PlotStyle& style) const = 0;
    [[nodiscard]] virtual Probe probe(const View& view, QPointF at) const = 0;

protected:
    [[nodiscard]] const Scene& scene() const { return scene_; }

private:
    Scene scene_;
};

struct ChartKind {
    QString name;  // on the command line and in documents
    QString (*label)();
    bool (*suits)(Shape shape);
    // The scene must have a component that it suits, unless `standsAlone`.
    std::unique_ptr<Chart> (*make)(Scene scene);
    bool standsAlone = false;

    [[nodiscard]] bool suitsAny(const Position& position) const;
};

[[nodiscard]] const std::vector<ChartKind>& chartKinds();

// An axis over a range, with ticks at round whole numbers that have room for their labels.
[[nodiscard]] Axis wholeNumberAxis(Range range, qreal length, qreal labelRoom, QString title);
[[nodiscard]] Axis horizontalAxis(Range range, const PlotStyle& style, QString title);
// The least of 1, 2, 5, 10, 20, ... that is at least `wanted`.
[[nodiscard]] std::int64_t roundStep(qreal wanted);

}  // namespace nimscope
