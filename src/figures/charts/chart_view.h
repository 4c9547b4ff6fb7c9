#pragma once

#include <QGraphicsView>
#include <memory>

#include "figures/charts/plot_frame.h"

namespace nimscope {

// Shows a chart on the screen. Hovering gives exact values, and a click picks a pile or bag.
class ChartView : public QGraphicsView {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);
    ~ChartView() override;

    // Null for no chart.
    void setChart(std::shared_ptr<const Chart> chart);
    [[nodiscard]] const std::shared_ptr<const Chart>& chart() const { return chart_; }
    [[nodiscard]] View view() const;
    // What is drawn now. Null without a chart.
    [[nodiscard]] const PlotFrame* frame();

signals:
    void cellClicked(nimscope::CellRef cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void invalidate();
    [[nodiscard]] std::optional<Probe> probeAt(QPointF point);

    QGraphicsScene scene_;
    std::shared_ptr<const Chart> chart_;
    // Both are built when first needed, so that a burst of changes costs one drawing.
    std::shared_ptr<const PlotFrame> frame_;
    std::unique_ptr<QGraphicsItem> item_;
};

}  // namespace nimscope
