#pragma once

#include <QGraphicsItem>
#include <QStringList>
#include <vector>

#include "figures/charts/chart.h"

namespace nimscope {

// Lays out and draws all of a plot but its series: title, axes, legend and marks.
//
// Qt Charts would parse these texts as HTML, elide or drop labels that it finds too close, and cannot
// label whole numbers past 2^53. Here each text is plain, and is measured so that none is cut off.
class PlotFrame : Pinned {
public:
    PlotFrame(Plot plot, PlotStyle style);

    [[nodiscard]] const Plot& plot() const { return plot_; }
    [[nodiscard]] const PlotStyle& style() const { return style_; }
    // The rectangle inside the axes.
    [[nodiscard]] const QRectF& area() const { return area_; }
    [[nodiscard]] QPointF toFigure(QPointF value) const;
    [[nodiscard]] QPointF toValue(QPointF point) const;

    // Below the series: the grid and the selected column.
    void paintBackdrop(Canvas& canvas) const;
    void paintPatches(Canvas& canvas) const;
    // The other series. On the screen Qt Charts draws them, but that is bound to the window's thread.
    void paintSeries(Canvas& canvas) const;
    void paintTickLabels(Canvas& canvas) const;
    // The title, the axis titles and the legend.
    void paintHeadings(Canvas& canvas) const;

private:
    struct LegendEntry {
        const Series* series;  // null for the note
        QPointF at;
    };

    [[nodiscard]] qreal widthOf(const Tick& tick) const;
    // Returns the height that it needs above the plot.
    qreal placeLegend(qreal top);
    void thinTicks();
    void paintTick(Canvas& canvas, const Tick& tick, QPointF start) const;
    void paintSwatch(Canvas& canvas, const Series& series, QPointF centre) const;

    Plot plot_;
    PlotStyle style_;
    qreal em_;
    QRectF area_;
    QStringList titleLines_;
    QStringList xTitleLines_;
    QStringList yTitleLines_;
    qreal xTitleCentre_ = 0;
    std::vector<LegendEntry> legend_;
};

// Draws a plot's marks and arrows, and drops the labels that would collide.
void paintMarks(Canvas& canvas, const PlotFrame& frame);

// A QChart that draws the frame's plot, with its top left corner at the origin. This is the only
// use of Qt Charts, which Qt has deprecated.
[[nodiscard]] std::unique_ptr<QGraphicsItem> makePlotItem(const std::shared_ptr<const PlotFrame>& frame);

}  // namespace nimscope
