#pragma once

#include <QGraphicsItem>
#include <vector>

#include "figures/charts/chart.h"
#include "figures/key.h"

namespace nimscope {

// Lays out all of a plot that is not its data: title, axes, key and colour scale.
//
// Qt Charts would parse these texts as HTML, elide or drop labels that it finds too close, and cannot
// label whole numbers past 2^53. Here each text is measured, so that none is cut off.
class PlotFrame : Pinned {
public:
    PlotFrame(Plot plot, PlotStyle style);

    [[nodiscard]] const Plot& plot() const { return plot_; }
    [[nodiscard]] const PlotStyle& style() const { return style_; }
    // The rectangle inside the axes, and the least room that the texts round it need.
    [[nodiscard]] const QRectF& area() const { return area_; }
    [[nodiscard]] const QMarginsF& neededMargins() const { return needed_; }
    [[nodiscard]] QPointF toFigure(QPointF value) const;
    [[nodiscard]] QPointF toValue(QPointF point) const;
    [[nodiscard]] QRectF toFigure(const QRectF& values) const;
    [[nodiscard]] QRectF barAt(QPointF top) const;

    // Where those things have gone.
    struct Heading {
        std::vector<Label> lines;
        QRectF place;
    };
    [[nodiscard]] const Heading& title() const { return title_; }
    [[nodiscard]] const Heading& xTitle() const { return xTitle_; }
    [[nodiscard]] const Heading& yTitle() const { return yTitle_; }
    [[nodiscard]] const Key& key() const { return key_; }
    [[nodiscard]] QPointF keyCorner() const { return keyCorner_; }
    [[nodiscard]] const QRectF& scaleBar() const { return scaleBar_; }

    // Below the series: the grid and the selected column.
    void paintBackdrop(Canvas& canvas) const;
    // The axes, their ticks and the colour scale.
    void paintAxes(Canvas& canvas) const;
    // The title, the axis titles and the key.
    void paintHeadings(Canvas& canvas) const;

private:
    [[nodiscard]] qreal widthOf(const Tick& tick) const;
    [[nodiscard]] qreal widestOf(const std::vector<Tick>& ticks) const;
    [[nodiscard]] Heading headingOf(const Label& text, qreal length, TextSize size) const;
    [[nodiscard]] qreal scaleWidth() const;
    void measureMargins();
    void makeCellsSquare();
    void placeHeadings(const QMarginsF& margins);
    void fitTicks();
    void paintTick(Canvas& canvas, const Tick& tick, QPointF start) const;
    void paintScale(Canvas& canvas) const;

    Plot plot_;
    PlotStyle style_;
    qreal em_;
    QMarginsF needed_;
    QRectF area_;
    Heading title_;
    Heading xTitle_;
    Heading yTitle_;  // its place is the upright one
    Key key_;
    QPointF keyCorner_;
    QRectF scaleBar_;
};

[[nodiscard]] QMarginsF widerOf(const QMarginsF& a, const QMarginsF& b);

// Returns the plot's series that have a name, and the marks that occur in it.
[[nodiscard]] Key keyOf(const Plot& plot, const PlotStyle& style, qreal width);

void paintPatches(Canvas& canvas, const PlotFrame& frame);
// The other series. On the screen Qt Charts draws them, but that is bound to the window's thread.
void paintSeries(Canvas& canvas, const PlotFrame& frame);
// Draws a plot's marks and arrows. A label goes where it hides nothing, or is left out.
void paintMarks(Canvas& canvas, const PlotFrame& frame);

// A QChart that draws the frame's plot, with its top left corner at the origin. This is the only
// use of Qt Charts, which Qt has deprecated.
[[nodiscard]] std::unique_ptr<QGraphicsItem> makePlotItem(const std::shared_ptr<const PlotFrame>& frame);

}  // namespace nimscope
