#include "figures/charts/plot_frame.h"

#include <algorithm>

#include "figures/charts/tick_labels.h"

namespace nimscope {
namespace {

// In ems.
constexpr qreal edge = 0.3;
constexpr qreal row = 1.3;
constexpr qreal tickLength = 0.25;
constexpr qreal tickRow = 1.4;
constexpr qreal labelGap = 0.5;
constexpr qreal scaleGap = 0.7;
constexpr qreal scaleThickness = 0.75;

void paintLines(Canvas& canvas, const PlotFrame::Heading& heading, bool upright, const QColor& ink, TextSize size) {
    qreal offset = row * canvas.typeface().em() / 2;
    for (const Label& line : heading.lines) {
        const QRectF& place = heading.place;
        canvas.text(upright ? QPointF(place.left() + offset, place.center().y())
                            : QPointF(place.center().x(), place.top() + offset),
                    upright ? Qt::AlignVCenter : Qt::AlignHCenter, line, ink, size);
        offset += row * canvas.typeface().em();
    }
}

}  // namespace

QMarginsF widerOf(const QMarginsF& a, const QMarginsF& b) {
    return {std::max(a.left(), b.left()), std::max(a.top(), b.top()), std::max(a.right(), b.right()),
            std::max(a.bottom(), b.bottom())};
}

PlotFrame::PlotFrame(Plot plot, PlotStyle style)
    : plot_(std::move(plot)), style_(std::move(style)), em_(style_.typeface.em()) {
    measureMargins();
    const QMarginsF margins = widerOf(needed_, style_.leastMargins);
    area_ = QRectF({}, style_.size).marginsRemoved(margins);
    area_.setSize(area_.size().expandedTo({1, 1}));
    if (plot_.squareCells && style_.inPrint) {
        makeCellsSquare();
    }
    placeHeadings(margins);
    fitTicks();
}

qreal PlotFrame::widthOf(const Tick& tick) const {
    return style_.typeface.width(tick.text, TextSize::Small) +
           (tick.exponent.isEmpty() ? 0 : style_.typeface.width(tick.exponent, TextSize::Tiny));
}

qreal PlotFrame::widestOf(const std::vector<Tick>& ticks) const {
    qreal widest = 0;
    for (const Tick& tick : ticks) {
        widest = std::max(widest, widthOf(tick));
    }
    return widest;
}

PlotFrame::Heading PlotFrame::headingOf(const Label& text, qreal length, TextSize size) const {
    Heading heading{style_.typeface.wrapLabel(text, length, size), {}};
    for (const Label& line : heading.lines) {
        heading.place.setSize({std::max(heading.place.width(), style_.typeface.width(line, size)),
                               heading.place.height() + (row * em_)});
    }
    return heading;
}

qreal PlotFrame::scaleWidth() const {
    if (plot_.scale.bands.empty() || style_.key == KeyPlace::None) {
        return 0;
    }
    return ((scaleGap + scaleThickness + labelGap + (plot_.scale.title.isEmpty() ? 0 : row)) * em_) +
           widestOf(plot_.scale.ticks);
}

void PlotFrame::measureMargins() {
    const qreal width = style_.size.width() - (2 * edge * em_);
    title_ = headingOf(plot_.title, width, TextSize::Bold);
    xTitle_ = headingOf(plot_.x.title, width, TextSize::Small);
    key_ = keyOf(plot_, style_, style_.key == KeyPlace::Right ? 0.4 * width : width);
    const auto keyAt = [this](KeyPlace place) { return style_.key == place ? key_.size() : QSizeF(0, 0); };
    needed_.setTop(((edge + 0.5) * em_) + title_.place.height() + keyAt(KeyPlace::Top).height());
    needed_.setBottom(((edge + tickRow) * em_) + xTitle_.place.height() + keyAt(KeyPlace::Bottom).height());
    yTitle_ = headingOf(plot_.y.title, style_.size.height() - needed_.top() - keyAt(KeyPlace::Bottom).height(),
                        TextSize::Small);
    yTitle_.place = yTitle_.place.transposed();
    needed_.setLeft(((edge + labelGap + 0.15) * em_) + yTitle_.place.width() + widestOf(plot_.y.ticks));
    qreal overhang = 0;
    if (!plot_.x.ticks.empty()) {
        const Tick& last = plot_.x.ticks.back();
        overhang = (widthOf(last) / 2) -
                   ((plot_.x.max - last.at) / (plot_.x.max - plot_.x.min) * (width - needed_.left() - (3 * em_)));
    }
    const qreal beside =
        scaleWidth() + keyAt(KeyPlace::Right).width() + (keyAt(KeyPlace::Right).isEmpty() ? 0 : scaleGap * em_);
    needed_.setRight((edge * em_) + std::max(std::clamp(overhang + (0.15 * em_), 0.4 * em_, 3.4 * em_), beside));
}

// Unless the map would then be a mere strip.
void PlotFrame::makeCellsSquare() {
    const QSizeF size = QSizeF(plot_.x.max - plot_.x.min, plot_.y.max - plot_.y.min)
                            .scaled(area_.size(), Qt::KeepAspectRatio)
                            .expandedTo(area_.size().boundedTo(QSizeF(3, 3) * em_));
    const QPointF centre = area_.center();
    area_.setSize(size);
    area_.moveCenter(centre);
}

void PlotFrame::placeHeadings(const QMarginsF& margins) {
    const QRectF whole = area_.marginsAdded(margins - (edge * em_));
    const auto centred = [this](qreal width) {
        return std::max(std::min(area_.center().x() - (width / 2), style_.size.width() - (edge * em_) - width),
                        edge * em_);
    };
    title_.place.moveTopLeft({centred(title_.place.width()), whole.top()});
    xTitle_.place.moveTopLeft({centred(xTitle_.place.width()), area_.bottom() + (tickRow * em_)});
    const qreal half = yTitle_.place.height() / 2;
    yTitle_.place.moveTopLeft(
        {whole.left(), std::max(std::min(area_.center().y() - half, style_.size.height() - (2 * half)),
                                std::min(area_.top(), style_.size.height() - (2 * half)))});
    if (scaleWidth() > 0) {
        scaleBar_ = {area_.right() + (scaleGap * em_), area_.top(), scaleThickness * em_, area_.height()};
    }
    keyCorner_ = {centred(key_.size().width()), title_.place.bottom()};
    if (style_.key == KeyPlace::Bottom) {
        keyCorner_.setY(xTitle_.place.bottom());
    } else if (style_.key == KeyPlace::Right) {
        keyCorner_ = {area_.right() + scaleWidth() + (scaleGap * em_), area_.top()};
    }
}

void PlotFrame::fitTicks() {
    fitTickLabels(plot_.x.ticks, plot_.x.keepsTicks, {-0.15 * em_, style_.size.width() + (0.15 * em_)},
                  [this](const Tick& tick) {
                      const qreal half = (widthOf(tick) / 2) + (0.15 * em_);
                      return Stretch{toFigure(QPointF(tick.at, 0)).x() - half,
                                     toFigure(QPointF(tick.at, 0)).x() + half};
                  });
    // Heights count upwards from the horizontal axis.
    const Stretch room{-0.6 * em_, area_.height() + (0.6 * em_)};
    const auto labelAt = [this](qreal share) {
        return Stretch{(share * area_.height()) - (0.43 * em_), (share * area_.height()) + (0.43 * em_)};
    };
    fitTickLabels(plot_.y.ticks, plot_.y.keepsTicks, room,
                  [&](const Tick& tick) { return labelAt((tick.at - plot_.y.min) / (plot_.y.max - plot_.y.min)); });
    fitTickLabels(plot_.scale.ticks, false, room, [&](const Tick& tick) {
        return labelAt(tick.at / static_cast<qreal>(plot_.scale.bands.size()));
    });
}

QPointF PlotFrame::toFigure(QPointF value) const {
    return {area_.left() + ((value.x() - plot_.x.min) / (plot_.x.max - plot_.x.min) * area_.width()),
            area_.bottom() - ((value.y() - plot_.y.min) / (plot_.y.max - plot_.y.min) * area_.height())};
}

QRectF PlotFrame::toFigure(const QRectF& values) const {
    return QRectF(toFigure(values.topLeft()), toFigure(values.bottomRight())).normalized();
}

QRectF PlotFrame::barAt(QPointF top) const {
    return toFigure(
        QRectF(QPointF(top.x() - (Plot::barWidth / 2), plot_.barFoot()), top + QPointF(Plot::barWidth / 2, 0)));
}

QPointF PlotFrame::toValue(QPointF point) const {
    return {plot_.x.min + ((point.x() - area_.left()) / area_.width() * (plot_.x.max - plot_.x.min)),
            plot_.y.min + ((area_.bottom() - point.y()) / area_.height() * (plot_.y.max - plot_.y.min))};
}

void PlotFrame::paintBackdrop(Canvas& canvas) const {
    const auto shade = [&](qreal at, const QColor& colour) {
        const qreal half = std::max(area_.width() / (plot_.x.max - plot_.x.min) / 2, 0.15 * em_);
        canvas.box(QRectF(toFigure({at, 0}).x() - half, area_.top(), 2 * half, area_.height()), 0, colour);
    };
    if (plot_.selectedX) {
        shade(*plot_.selectedX, style_.theme.accentFill);
    }
    for (const qreal at : plot_.litX) {
        shade(at, mix(style_.theme.card, style_.theme.lit, 0.7F));
    }
    for (const Tick& tick : plot_.grid ? plot_.y.ticks : std::vector<Tick>()) {
        const qreal y = toFigure({0, tick.at}).y();
        canvas.line({area_.left(), y}, {area_.right(), y},
                    {style_.theme.grid, style_.typeface.hairline() * (style_.inPrint ? 0.7 : 1)});
    }
}

void PlotFrame::paintTick(Canvas& canvas, const Tick& tick, QPointF start) const {
    canvas.text(start, Qt::AlignLeft, tick.text, style_.theme.muted, TextSize::Small);
    if (!tick.exponent.isEmpty()) {
        canvas.text(start + QPointF(style_.typeface.width(tick.text, TextSize::Small), -0.35 * em_), Qt::AlignLeft,
                    tick.exponent, style_.theme.muted, TextSize::Tiny);
    }
}

void PlotFrame::paintAxes(Canvas& canvas) const {
    const Stroke line = style_.inPrint ? Stroke{style_.theme.text, 0.8 * style_.typeface.hairline()}
                                       : Stroke{style_.theme.stone, style_.typeface.hairline()};
    if (style_.inPrint && plot_.grid) {
        QPainterPath axes(area_.topLeft());
        axes.lineTo(area_.bottomLeft());
        axes.lineTo(area_.bottomRight());
        canvas.shape(axes, {}, line);
    } else if (style_.inPrint) {
        canvas.box(area_, 0, {}, line);
    }
    for (const Tick& tick : plot_.x.ticks) {
        const QPointF foot(toFigure({tick.at, 0}).x(), area_.bottom());
        canvas.line(foot, foot + QPointF(0, tickLength * em_), line);
        paintTick(canvas, tick, foot + QPointF(tick.nudge - (widthOf(tick) / 2), 0.9 * em_));
    }
    for (const Tick& tick : plot_.y.ticks) {
        const QPointF foot(area_.left(), toFigure({0, tick.at}).y());
        if (style_.inPrint) {
            canvas.line(foot, foot - QPointF(tickLength * em_, 0), line);
        }
        paintTick(canvas, tick, foot - QPointF((labelGap * em_) + widthOf(tick), tick.nudge));
    }
    if (!scaleBar_.isEmpty()) {
        paintScale(canvas);
        canvas.box(scaleBar_, 0, {}, line);
    }
}

void PlotFrame::paintScale(Canvas& canvas) const {
    const ColourScale& scale = plot_.scale;
    const qreal step = scaleBar_.height() / static_cast<qreal>(scale.bands.size());
    QRectF band(scaleBar_.left(), scaleBar_.bottom() - step, scaleBar_.width(), step);
    for (const QColor& colour : scale.bands) {
        canvas.boxes({band}, colour);
        band.translate(0, -step);
    }
    for (const Tick& tick : scale.ticks) {
        paintTick(canvas, tick, {scaleBar_.right() + (0.35 * em_), scaleBar_.bottom() - (tick.at * step)});
    }
    if (style_.typeface.width(scale.title, TextSize::Small) < scaleBar_.height() + em_) {
        canvas.text(
            {scaleBar_.right() + widestOf(scale.ticks) + ((labelGap + (row / 2)) * em_), scaleBar_.center().y()},
            Qt::AlignVCenter, scale.title, style_.theme.muted, TextSize::Small);
    }
}

void PlotFrame::paintHeadings(Canvas& canvas) const {
    paintLines(canvas, title_, false, style_.theme.text, TextSize::Bold);
    paintLines(canvas, xTitle_, false, style_.theme.muted, TextSize::Small);
    paintLines(canvas, yTitle_, true, style_.theme.muted, TextSize::Small);
    key_.paint(canvas, keyCorner_, style_.theme.muted);
}

}  // namespace nimscope
