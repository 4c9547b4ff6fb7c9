#include "figures/canvas.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>
#include <cmath>
#include <numbers>

namespace nimscope {

Typeface::Typeface(const QFont& font) : em_(QFontInfo(font).pixelSize()) {
    constexpr std::array scales{0.72, 0.88, 1.0, 1.0};
    for (std::size_t size = 0; size < fonts_.size(); ++size) {
        fonts_[size] = font;
        fonts_[size].setPixelSize(qRound(em_ * scales[size]));
        fonts_[size].setBold(static_cast<TextSize>(size) == TextSize::Bold);
    }
}

qreal Typeface::width(const QString& text, TextSize size) const {
    return QFontMetricsF(font(size)).horizontalAdvance(text);
}

QStringList Typeface::wrap(const QString& text, qreal width, TextSize size) const {
    QTextLayout layout(text, font(size));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && !text.isEmpty(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

void Canvas::boxes(const QList<QRectF>& boxes, const QColor& fill) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const QRectF& box : boxes) {
        path.addRect(box);
    }
    shape(path, fill, {});
}

void Canvas::line(QPointF from, QPointF to, const Stroke& stroke) {
    QPainterPath path(from);
    path.lineTo(to);
    shape(path, {}, stroke);
}

void Canvas::box(const QRectF& box, qreal radius, const QColor& fill, const Stroke& stroke) {
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    shape(path, fill, stroke);
}

void Canvas::disc(QPointF centre, qreal radius, const QColor& fill, const Stroke& stroke) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    shape(path, fill, stroke);
}

void Canvas::star(QPointF centre, qreal radius, const QColor& fill) {
    QPainterPath path(centre - QPointF(0, radius));
    for (int corner = 1; corner < 10; ++corner) {
        const qreal angle = corner * std::numbers::pi / 5;
        path.lineTo(centre + QPointF(std::sin(angle), -std::cos(angle)) * radius * (corner % 2 == 0 ? 1 : 0.42));
    }
    path.closeSubpath();
    shape(path, fill, {});
}

void Canvas::arrow(QPointF from, QPointF first, QPointF second, QPointF to, const Stroke& stroke) {
    const qreal length = QLineF(second, to).length();
    if (length == 0) {
        return;
    }
    const QPointF along = (to - second) / length * stroke.width * 4.5;
    const QPointF across(-along.y() / 2, along.x() / 2);
    QPainterPath shaft(from);
    shaft.cubicTo(first, second - along * 0.8, to - along * 0.8);
    shape(shaft, {}, stroke);
    QPainterPath head;
    head.addPolygon(QPolygonF({to, to - along + across, to - along - across}));
    head.closeSubpath();
    shape(head, stroke.color, {});
}

PainterCanvas::PainterCanvas(QPainter& painter, Typeface typeface)
    : Canvas(std::move(typeface)), painter_(painter) {
    painter_.setRenderHint(QPainter::Antialiasing);
}

void PainterCanvas::shape(const QPainterPath& path, const QColor& fill, const Stroke& stroke) {
    painter_.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter_.setPen(stroke.color.isValid()
                        ? QPen(stroke.color, stroke.width, stroke.dashed ? Qt::DashLine : Qt::SolidLine,
                               Qt::FlatCap, Qt::RoundJoin)
                        : QPen(Qt::NoPen));
    painter_.drawPath(path);
}

void PainterCanvas::boxes(const QList<QRectF>& boxes, const QColor& fill) {
    if (painter_.paintEngine()->type() != QPaintEngine::Raster) {
        Canvas::boxes(boxes, fill);
        return;
    }
    // On pixels, snapped rectangles are both sharper and much faster than one smoothed path.
    painter_.setRenderHint(QPainter::Antialiasing, false);
    for (const QRectF& box : boxes) {
        painter_.fillRect(box, fill);
    }
    painter_.setRenderHint(QPainter::Antialiasing);
}

void PainterCanvas::text(QPointF at, Qt::Alignment alignment, const QString& text, const QColor& color,
                         TextSize size) {
    const QFont& font = typeface().font(size);
    QPointF offset(0, font.pixelSize() * 0.36);  // half the height of a digit
    if (alignment != Qt::AlignLeft) {
        offset.setX(-typeface().width(text, size) * (alignment == Qt::AlignRight ? 1 : 0.5));
    }
    const QString drawn =
        painter_.paintEngine()->type() == QPaintEngine::SVG ? QString::fromLatin1(text.toUtf8().toHex()) : text;
    painter_.setFont(font);
    painter_.setPen(color);
    if (alignment != Qt::AlignVCenter) {
        painter_.drawText(at + offset, drawn);
        return;
    }
    painter_.save();
    painter_.translate(at);
    painter_.rotate(-90);
    painter_.drawText(offset, drawn);
    painter_.restore();
}

}  // namespace nimscope
