#include "figures/charts/chart_view.h"

#include <QAccessible>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QToolTip>

#include "common/wording.h"

namespace nimscope {
namespace {

constexpr qreal zoomStep = 1.5;

// At least one whole number longer or shorter, so that a small range does not stick.
Range scaled(Range range, qreal factor, qreal fixed, Range bounds) {
    const qreal wanted = std::clamp(static_cast<qreal>(range.size()) * factor, 2.0,
                                    std::max(static_cast<qreal>(bounds.size()), 2.0));
    const auto size = static_cast<std::int64_t>(factor > 1 ? std::ceil(wanted) : std::floor(wanted));
    const std::int64_t from =
        range.from + std::llround(static_cast<qreal>(range.size() - size) * std::clamp(fixed, 0.0, 1.0));
    return Range{from, from + size - 1}.fittedTo(bounds);
}

Range shifted(Range range, qreal fraction, Range bounds) {
    const auto room = static_cast<qreal>(bounds.size());
    const std::int64_t steps = std::llround(std::clamp(static_cast<qreal>(range.size()) * fraction, -room, room));
    return Range{range.from + steps, range.to + steps}.fittedTo(bounds);
}

}  // namespace

ChartView::ChartView(QWidget* parent)
    : QGraphicsView(parent), band_(new QRubberBand(QRubberBand::Rectangle, viewport())) {
    band_->hide();
    scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
    setScene(&scene_);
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
    setAccessibleDescription(chart_ ? chart_->title() : QString());
    invalidate();
}

View ChartView::view() const {
    return zoom_ ? View{zoom_->x.fittedTo(chart_->bounds().x), zoom_->y.fittedTo(chart_->bounds().y)}
                 : chart_->home();
}

void ChartView::setZoom(std::optional<View> zoom) {
    zoom_ = chart_ && zoom == chart_->home() ? std::nullopt : zoom;
    invalidate();
    emit zoomChanged();
}

void ChartView::zoomBy(qreal factor, QPointF fixed) {
    setZoom(View{scaled(view().x, factor, fixed.x(), chart_->bounds().x),
                 scaled(view().y, factor, fixed.y(), chart_->bounds().y)});
}

void ChartView::pan(const View& from, QPointF shift) {
    setZoom(View{shifted(from.x, shift.x(), chart_->bounds().x), shifted(from.y, shift.y(), chart_->bounds().y)});
}

void ChartView::zoomTo(const QRectF& band) {
    const View from = view();
    const QPointF low = frame()->toValue(band.bottomLeft());
    const QPointF high = frame()->toValue(band.topRight());
    setZoom(View{{from.x.nearest(low.x()), from.x.nearest(high.x())},
                 {from.y.nearest(low.y()), from.y.nearest(high.y())}});
}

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

int ChartView::partCount() {
    return chart_ ? static_cast<int>(std::min<Wide>(Wide{view().x.size()} * view().y.size(), 200)) : 0;
}

PaintedPart ChartView::part(int index) {
    const std::int64_t row = index / view().x.size();
    const QPointF at(static_cast<qreal>(index % view().x.size()), static_cast<qreal>(row));
    const Probe probe = chart_->probe(view(), at);
    PaintedPart part;
    part.name = probe.text.section('\n', 0, 0);
    part.description = probe.text.section('\n', 1);
    const QRectF area = frame()->area();
    part.area = QRectF(QPointF(frame()->toFigure(at - QPointF(0.5, 0)).x(), area.top()),
                       QPointF(frame()->toFigure(at + QPointF(0.5, 0)).x(), area.bottom()));
    if (probe.cell) {
        part.actions.insert(QAccessibleActionInterface::pressAction(),
                            [this, cell = *probe.cell] { emit cellClicked(cell); });
    }
    return part;
}

bool ChartView::viewportEvent(QEvent* event) {
    // The scene has no tooltips of its own, and would hide ours.
    return event->type() == QEvent::ToolTip || QGraphicsView::viewportEvent(event);
}

void ChartView::wheelEvent(QWheelEvent* event) {
    const auto [notches, scrolls] = wheel_.take(*event);
    if (notches == 0 || frame() == nullptr) {
        return;
    }
    const QRectF area = frame()->area();
    if (scrolls) {
        pan(view(), {-0.25 * notches, 0});
    } else {
        const QPointF at = event->position();
        zoomBy(std::pow(zoomStep, -notches),
               {(at.x() - area.left()) / area.width(), (area.bottom() - at.y()) / area.height()});
    }
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QPointF> pans{{Qt::Key_Left, {-0.25, 0}},
                                             {Qt::Key_Right, {0.25, 0}},
                                             {Qt::Key_Up, {0, 0.25}},
                                             {Qt::Key_Down, {0, -0.25}}};
    const int key = event->key();
    if (chart_ && (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)) {
        zoomBy(key == Qt::Key_Minus ? zoomStep : 1 / zoomStep, {0.5, 0.5});
    } else if (chart_ && pans.contains(key)) {
        pan(view(), pans.at(key));
    } else if (key == Qt::Key_Home || key == Qt::Key_0) {
        setZoom({});
    } else {
        event->ignore();
    }
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (chart_) {
        drag_ = {event->position(), view(),
                 event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::ShiftModifier)};
        emit widthDragBegun();
    }
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* /*event*/) { setZoom({}); }

QRect ChartView::bandTo(QPointF end) {
    const QRectF area = frame()->area();
    QRectF band = QRectF(drag_->start, end).normalized();
    if (!chart_->isMap()) {
        band.setTop(area.top());
        band.setBottom(area.bottom());
    }
    return band.toRect();
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_ || frame() == nullptr) {
        const Probe probe = probeAt(event->position()).value_or(Probe());
        const auto usual = chart_ && chart_->drag() == Chart::Drag::Widens ? Qt::SizeHorCursor : Qt::ArrowCursor;
        viewport()->setCursor(probe.cell ? Qt::PointingHandCursor : usual);
        QToolTip::showText(event->globalPosition().toPoint(), asToolTip(probe.text), this);
        return;
    }
    const QPointF travel = event->position() - drag_->start;
    drag_->moved = drag_->moved || travel.manhattanLength() > 8;
    if (drag_->moved && drag_->pans) {
        pan(drag_->view, {-travel.x() / frame()->area().width(), travel.y() / frame()->area().height()});
    } else if (drag_->moved && chart_->drag() == Chart::Drag::Widens) {
        emit widthDragged(travel.x() / Typeface(font()).em());
    } else if (drag_->moved && chart_->drag() == Chart::Drag::Zooms) {
        band_->setGeometry(bandTo(event->position()));
        band_->show();
    }
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    band_->hide();
    if (drag_ && !drag_->pans && chart_) {
        if (drag_->moved && chart_->drag() == Chart::Drag::Zooms) {
            zoomTo(bandTo(event->position()));
        } else if (const std::optional<Probe> probe = probeAt(event->position());
                   !drag_->moved && probe && probe->cell) {
            emit cellClicked(*probe->cell);
        }
    }
    drag_.reset();
}

}  // namespace nimscope
