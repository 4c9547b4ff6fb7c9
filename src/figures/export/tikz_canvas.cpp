#include "figures/export/tikz_canvas.h"

#include <QScopedValueRollback>

namespace nimscope {
namespace {

QString inPoints(qreal points) { return QString::number(points, 'f', 2) + "bp"; }

}  // namespace

QString TikzCanvas::length(qreal units) const { return inPoints(units * pointsPerUnit_); }

QString TikzCanvas::point(QPointF at) const {
    if (!axis_) {
        const QPointF points = origin_ + (at * pointsPerUnit_);
        return '(' + inPoints(points.x()) + ',' + inPoints(-points.y()) + ')';
    }
    if (!pin_ || at == *pin_) {
        return "(axis cs:" + axis_(at) + ')';
    }
    return QString("([xshift=%1,yshift=%2]axis cs:%3)")
        .arg(length(at.x() - pin_->x()), length(pin_->y() - at.y()), axis_(*pin_));
}

QString TikzCanvas::color(const QColor& color) {
    if (color == Qt::black || color == Qt::white) {
        return color == Qt::black ? "black" : "white";
    }
    const QString hex = color.name().mid(1).toUpper();
    colors_.insert("nim" + hex, hex);
    return "nim" + hex;
}

// Computer Modern comes in whole sizes.
QString TikzCanvas::font(TextSize size) const {
    const qreal points = typeface().font(size).pixelSize() * pointsPerUnit_;
    const qreal rounded = points >= 5 ? std::floor(points + 0.25) : points;
    return family_ + QString("\\fontsize{%1}{%2}\\selectfont%3")
                         .arg(rounded, 0, 'g', 3)
                         .arg(1.25 * rounded, 0, 'g', 3)
                         .arg(size == TextSize::Bold ? "\\bfseries" : "");
}

void TikzCanvas::within(QPointF origin, qreal scale, const std::function<void()>& draw) {
    const QScopedValueRollback moved(origin_, origin_ + (origin * pointsPerUnit_));
    const QScopedValueRollback scaled(pointsPerUnit_, pointsPerUnit_ * scale);
    draw();
}

void TikzCanvas::pinned(QPointF point, const std::function<void()>& draw) {
    const QScopedValueRollback pin(pin_, std::optional(point));
    draw();
}

void TikzCanvas::inAxis(AxisCoordinates coordinates, const std::function<void()>& draw) {
    const QScopedValueRollback axis(axis_, std::move(coordinates));
    draw();
}

QString TikzCanvas::captured(const std::function<void()>& draw) {
    const QScopedValueRollback body(body_, QString());
    const QScopedValueRollback origin(origin_, QPointF(8.5, 0));  // where pgfplots has its own marks
    inAxis({}, draw);
    // In a legend, every path is outlined unless it says not.
    return body_.simplified().replace("\\path[", "\\path[draw=none, ");
}

QString TikzCanvas::pathOptions(const QColor& fill, const Stroke& stroke) {
    QStringList options;
    if (fill.isValid()) {
        options << "fill=" + color(fill);
    }
    if (stroke.color.isValid()) {
        options << "draw=" + color(stroke.color) << "line width=" + length(stroke.width);
    }
    if (stroke.color.isValid() && stroke.dashed) {
        options << QString("dash pattern=on %1 off %2").arg(length(4 * stroke.width), length(2 * stroke.width));
    }
    return options.join(", ");
}

void TikzCanvas::shape(const QPainterPath& path, const QColor& fill, const Stroke& stroke) {
    QString line = "\\path[" + pathOptions(fill, stroke) + ']';
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        if (element.isCurveTo()) {
            line += " .. controls " + point(element) + " and " + point(path.elementAt(index + 1)) + " .. " +
                    point(path.elementAt(index + 2));
            index += 2;
        } else {
            line += (element.isLineTo() ? " -- " : " ") + point(element);
        }
    }
    const bool closed = path.elementCount() > 2 && QPointF(path.elementAt(0)) == path.currentPosition();
    write(line + (closed ? " -- cycle;" : ";"));
}

void TikzCanvas::box(const QRectF& box, qreal radius, const QColor& fill, const Stroke& stroke) {
    radius = std::min({radius, box.width() / 2.01, box.height() / 2.01});
    if (fill.isValid() || stroke.color.isValid()) {
        write(QString("\\path[%1%2] %3 rectangle %4;")
                  .arg(pathOptions(fill, stroke), radius > 0 ? ", rounded corners=" + length(radius) : "",
                       point(box.topLeft()), point(box.bottomRight())));
    }
}

void TikzCanvas::disc(QPointF centre, qreal radius, const QColor& fill, const Stroke& stroke) {
    write(
        QString("\\path[%1] %2 circle[radius=%3];").arg(pathOptions(fill, stroke), point(centre), length(radius)));
}

void TikzCanvas::boxes(const QList<QRectF>& boxes, const QColor& fill) {
    // TeX's memory would not hold one path of thousands.
    constexpr qsizetype perPath = 200;
    for (qsizetype first = 0; first < boxes.size(); first += perPath) {
        write("\\fill[" + color(fill) + ']');
        for (const QRectF& box : boxes.mid(first, perPath)) {
            write("  " + point(box.topLeft()) + " rectangle " + point(box.bottomRight()));
        }
        write("  ;");
    }
}

void TikzCanvas::text(QPointF at, Qt::Alignment alignment, const Label& text, const QColor& color, TextSize size) {
    const qreal drop = typeface().font(size).pixelSize() * 0.36;
    QString placing = "anchor=base";
    if (alignment == Qt::AlignVCenter) {
        placing += ", rotate=90";
    } else if (alignment != Qt::AlignHCenter) {
        placing += alignment == Qt::AlignLeft ? " west" : " east";
    }
    if (!text.isEmpty()) {
        const QScopedValueRollback pin(pin_, std::optional(pin_.value_or(at)));
        write(QString("\\node[%1, inner sep=0, text=%2, font=%3] at %4 {%5};")
                  .arg(placing, this->color(color), font(size),
                       point(at + (alignment == Qt::AlignVCenter ? QPointF(drop, 0) : QPointF(0, drop))),
                       spell(text)));
    }
}

QString TikzCanvas::commands() const {
    QString definitions;
    for (auto color = colors_.begin(); color != colors_.end(); ++color) {
        definitions += QString("\\definecolor{%1}{HTML}{%2}\n").arg(color.key(), color.value());
    }
    return definitions + body_;
}

}  // namespace nimscope
