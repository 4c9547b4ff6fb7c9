#include "figures/charts/chart_view.h"

#include <QGraphicsItem>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QToolTip>

#include "figures/charts/plot_item.h"
#include "wording/wording.h"

namespace nimscope {

ChartView::ChartView(QWidget* parent) : QGraphicsView(parent) {
    scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
    setScene(&scene_);
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(QGraphicsView::NoViewportUpdate);
    setRenderHint(QPainter::Antialiasing);
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setMouseTracking(true);
}

ChartView::~ChartView() = default;

void ChartView::setChart(std::shared_ptr<const Chart> chart) {
    chart_ = std::move(chart);
    invalidate();
}

View ChartView::view() const { return chart_->home(); }

void ChartView::invalidate() {
    item_.reset();
    frame_.reset();
    viewport()->update();
}

const PlotFrame* ChartView::frame() {
    if (chart_ && !frame_) {
        const PlotStyle style{Theme::of(QGuiApplication::palette()), Typeface(font()), viewport()->size()};
        frame_ = std::make_shared<const PlotFrame>(chart_->plot(view(), style), style);
    }
    return frame_.get();
}

void ChartView::paintEvent(QPaintEvent* event) {
    if (frame() != nullptr && !item_) {
        item_ = makePlotItem(frame_);
        scene_.addItem(item_.get());
    }
    QGraphicsView::paintEvent(event);
}

void ChartView::resizeEvent(QResizeEvent* event) {
    setSceneRect(QRectF({}, viewport()->size()));
    invalidate();
    QGraphicsView::resizeEvent(event);
}

void ChartView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange ||
        event->type() == QEvent::StyleChange) {
        invalidate();
    }
    QGraphicsView::changeEvent(event);
}

std::optional<Probe> ChartView::probeAt(QPointF point) {
    if (frame() == nullptr || !frame_->area().adjusted(0, -8, 0, 8).contains(point)) {
        return std::nullopt;
    }
    return chart_->probe(view(), frame_->toValue(point));
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const Probe probe = probeAt(event->position()).value_or(Probe());
    viewport()->setCursor(probe.cell ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(), asToolTip(probe.text), this);
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<Probe> probe = probeAt(event->position());
        probe && probe->cell && event->button() == Qt::LeftButton) {
        emit cellClicked(*probe->cell);
    }
}

}  // namespace nimscope
