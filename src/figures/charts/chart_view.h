#pragma once

#include <QGraphicsView>
#include <QRubberBand>
#include <memory>

#include "figures/charts/plot_frame.h"
#include "figures/painted_parts.h"
#include "figures/wheel_notches.h"

namespace nimscope {

// Shows a chart on the screen. Hovering gives exact values, and a click picks a pile or bag. The wheel,
// a rubber band and the keyboard zoom and pan.
class ChartView : public QGraphicsView, public PaintedParts {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);
    ~ChartView() override;

    // Null for no chart.
    void setChart(std::shared_ptr<const Chart> chart);
    [[nodiscard]] const std::shared_ptr<const Chart>& chart() const { return chart_; }
    [[nodiscard]] View view() const;
    // Empty for the chart's own choice. A zoom lasts from one chart to the next, as far as it fits.
    void setZoom(std::optional<View> zoom);
    [[nodiscard]] const std::optional<View>& zoom() const { return zoom_; }
    // What is drawn now. Null without a chart.
    [[nodiscard]] const PlotFrame* frame();

    // The first points in view.
    [[nodiscard]] int partCount() override;
    [[nodiscard]] PaintedPart part(int index) override;

signals:
    void cellClicked(nimscope::CellRef cell);
    void zoomChanged();
    // In a chart whose rows can be dragged wider: a drag has begun, and has gone so many ems to the right.
    void widthDragBegun();
    void widthDragged(qreal ems);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        QPointF start;
        View view;
        bool pans = false;
        bool moved = false;
    };

    void invalidate();
    // `fixed` and `shift` are in fractions of the plot's width and height, from its lower left corner.
    void zoomBy(qreal factor, QPointF fixed);
    void pan(const View& from, QPointF shift);
    void zoomTo(const QRectF& band);
    [[nodiscard]] QRect bandTo(QPointF end);
    [[nodiscard]] std::optional<Probe> probeAt(QPointF point);

    QGraphicsScene scene_;
    std::shared_ptr<const Chart> chart_;
    std::optional<View> zoom_;
    std::optional<Drag> drag_;
    QRubberBand* band_;
    WheelNotches wheel_;
    // Both are built when first needed, so that a burst of changes costs one drawing.
    std::shared_ptr<const PlotFrame> frame_;
    std::unique_ptr<QGraphicsItem> item_;
};

}  // namespace nimscope
