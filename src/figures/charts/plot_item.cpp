#include "figures/charts/plot_frame.h"

#include <QBarSet>
#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QScatterSeries>
#include <QStackedBarSeries>
#include <QValueAxis>

namespace nimscope {
namespace {

// Lets the frame draw below or above the chart's series.
class FrameLayer final : public QGraphicsItem {
public:
    FrameLayer(std::shared_ptr<const PlotFrame> frame, bool above, QGraphicsItem* chart)
        : QGraphicsItem(chart), frame_(std::move(frame)), above_(above) {
        setZValue(above ? 100 : 0);
    }

    [[nodiscard]] QRectF boundingRect() const override { return {{}, frame_->style().size}; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        PainterCanvas canvas(*painter, frame_->style().typeface);
        if (above_) {
            frame_->paintAxes(canvas);
            frame_->paintHeadings(canvas);
            paintMarks(canvas, *frame_);
        } else {
            frame_->paintBackdrop(canvas);
            paintPatches(canvas, *frame_);
        }
    }

private:
    std::shared_ptr<const PlotFrame> frame_;
    bool above_;
};

// Null if the plot has no bars.
QAbstractSeries* barsOf(const Plot& plot) {
    QStackedBarSeries* bars = nullptr;
    for (const Series& series : plot.series) {
        if (series.kind != Series::Kind::Bars) {
            continue;
        }
        if (bars == nullptr) {
            bars = new QStackedBarSeries;
            bars->setBarWidth(Plot::barWidth);
        }
        QList<qreal> heights(static_cast<qsizetype>(plot.x.max) + 1);
        for (const QPointF& point : series.points) {
            heights[static_cast<qsizetype>(point.x())] = point.y();
        }
        auto* set = new QBarSet({});
        set->append(heights);
        set->setBrush(series.color);
        set->setPen(Qt::NoPen);
        bars->append(set);
    }
    return bars;
}

// Points go in before the series joins a chart: afterwards each one would cost a relayout.
QAbstractSeries* curveOf(const Series& series, const PlotFrame& frame) {
    const Typeface& typeface = frame.style().typeface;
    if (series.isLine()) {
        auto* line = new QLineSeries;
        line->setPen(QPen(series.color, frame.plot().lineWidth * typeface.hairline(),
                          series.kind == Series::Kind::Line ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap,
                          Qt::RoundJoin));
        line->replace(series.points);
        return line;
    }
    auto* dots = new QScatterSeries;
    const bool round = series.kind == Series::Kind::Circles;
    dots->setMarkerShape(round ? QScatterSeries::MarkerShapeCircle : QScatterSeries::MarkerShapeRectangle);
    dots->setMarkerSize(frame.plot().markerSize * typeface.em() * (round ? 1.1 : 1));
    dots->setBrush(series.color);
    dots->setPen(Qt::NoPen);
    if (series.kind == Series::Kind::OpenSquares) {
        dots->setMarkerSize(1.7 * dots->markerSize());
        dots->setBrush(Qt::transparent);
        dots->setPen(QPen(series.color, 1.3 * typeface.hairline()));
    }
    dots->replace(series.points);
    return dots;
}

QValueAxis* addAxis(QChart& chart, Qt::Alignment side) {
    auto* axis = new QValueAxis;
    axis->setVisible(false);
    axis->setTickCount(2);
    chart.addAxis(axis, side);
    return axis;
}

}  // namespace

std::unique_ptr<QGraphicsItem> makePlotItem(const std::shared_ptr<const PlotFrame>& frame) {
    const Plot& plot = frame->plot();
    auto chart = std::make_unique<QChart>();
    chart->setBackgroundVisible(false);
    chart->legend()->hide();
    chart->legend()->detachFromChart();
    chart->resize(frame->style().size);
    chart->setPlotArea(frame->area());
    QValueAxis* x = addAxis(*chart, Qt::AlignBottom);
    QValueAxis* y = addAxis(*chart, Qt::AlignLeft);
    x->setRange(plot.x.min, plot.x.max);
    y->setRange(plot.y.min, plot.y.max);
    const auto add = [&](QAbstractSeries* series) {
        chart->addSeries(series);
        series->attachAxis(x);
        series->attachAxis(y);
    };
    if (QAbstractSeries* bars = barsOf(plot)) {
        add(bars);
    }
    for (const Series& series : plot.series) {
        if (series.kind != Series::Kind::Bars && !series.points.empty()) {
            add(curveOf(series, *frame));
        }
    }
    new FrameLayer(frame, false, chart.get());
    new FrameLayer(frame, true, chart.get());
    chart->layout()->activate();
    return chart;
}

}  // namespace nimscope
