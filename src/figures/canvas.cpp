#include "figures/canvas.h"
#include "figures/text/formula_box.h"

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

qreal Typeface::width(const Label& text, TextSize size) const {
    const QFontMetricsF metrics(font(size));
    if (!text.hasMath()) {
        return metrics.horizontalAdvance(text.typed());
    }
    qreal width = 0;
    for (const Label::Run& run : text.runs()) {
        width += run.formula ? FormulaBox(*run.formula, font(size), false).width() * font(size).pixelSize()
                             : metrics.horizontalAdvance(run.typed);
    }
    return width;
}

// A formula is not broken. For the line breaker, a word of its width stands in for it.
std::vector<Label> Typeface::wrapLabel(const Label& label, qreal width, TextSize size) const {
    if (label.hasMath() && this->width(label, size) <= width) {
        return {label};
    }
    const std::vector<Label::Run> runs = label.runs();
    QString standIn;
    std::vector<qsizetype> starts;
    for (const Label::Run& run : runs) {
        starts.push_back(standIn.size());
        standIn +=
            run.formula ? QString(qCeil(this->width(Label({run}), size) / this->width("n", size)), 'n') : run.typed;
    }
    starts.push_back(standIn.size());
    std::vector<Label> lines;
    qsizetype from = 0;
    for (const QString& line : wrap(standIn, width, size)) {
        from = standIn.indexOf(line, from);
        const qsizetype to = from + line.size();
        std::vector<Label::Run> taken;
        for (std::size_t index = 0; index < runs.size(); ++index) {
            const qsizetype first = std::max(starts[index], from);
            const qsizetype end = std::min(starts[index + 1], to);
            if (first < end && (!runs[index].formula || first == starts[index])) {
                taken.push_back(runs[index].formula ? runs[index] : Label::Run{standIn.mid(first, end - first)});
            }
        }
        lines.emplace_back(std::move(taken));
        from = to;
    }
    return lines;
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

PainterCanvas::PainterCanvas(QPainter& painter, Typeface typeface, bool textAsPaths)
    : Canvas(std::move(typeface)), painter_(painter), textAsPaths_(textAsPaths) {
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

void PainterCanvas::write(QPointF baseline, const QString& text) {
    if (textAsPaths_) {
        QPainterPath outline;
        outline.setFillRule(Qt::WindingFill);
        outline.addText(baseline, painter_.font(), text);
        painter_.fillPath(outline, painter_.pen().color());
    } else {
        painter_.drawText(baseline, painter_.paintEngine()->type() == QPaintEngine::SVG
                                        ? QString::fromLatin1(text.toUtf8().toHex())
                                        : text);
    }
}

void PainterCanvas::text(QPointF at, Qt::Alignment alignment, const Label& text, const QColor& color,
                         TextSize size) {
    const QFont& font = typeface().font(size);
    QPointF offset(0, font.pixelSize() * 0.36);  // half the height of a digit
    if (alignment != Qt::AlignLeft) {
        offset.setX(-typeface().width(text, size) * (alignment == Qt::AlignRight ? 1 : 0.5));
    }
    painter_.setFont(font);
    painter_.setPen(color);
    if (alignment != Qt::AlignVCenter && !text.hasMath()) {
        write(at + offset, text.typed());
        return;
    }
    painter_.save();
    painter_.translate(at);
    painter_.rotate(alignment == Qt::AlignVCenter ? -90 : 0);
    for (const Label::Run& run : text.runs()) {
        if (run.formula) {
            FormulaBox(*run.formula, font, false)
                .paint(painter_, offset, font.pixelSize(), [this](const QString& glyphs) { write({}, glyphs); });
        } else {
            write(offset, run.typed);
        }
        offset.rx() += typeface().width(Label({run}), size);
    }
    painter_.restore();
}

void PainterCanvas::within(QPointF origin, qreal scale, const std::function<void()>& draw) {
    painter_.save();
    painter_.translate(origin);
    painter_.scale(scale, scale);
    draw();
    painter_.restore();
}

}  // namespace nimscope
