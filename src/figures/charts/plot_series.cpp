// A plot's data, and its key.
#include <algorithm>
#include <ranges>

#include "figures/charts/plot_frame.h"

namespace nimscope {
namespace {

// The kinds after Squares are hollow or made of strokes, so that several can share a point and still be seen.
void addMarker(QPainterPath& path, Series::Kind kind, QPointF at, qreal half) {
    const auto addCorners = [&](const QList<QPointF>& corners) {
        path.addPolygon(QTransform(half, 0, 0, half, at.x(), at.y()).map(QPolygonF(corners)));
    };
    switch (kind) {
        case Series::Kind::Circles:
            path.addEllipse(at, 1.1 * half, 1.1 * half);
            break;
        case Series::Kind::Crosses:
            addCorners({{-1.4, -1.4}, {1.4, 1.4}});
            addCorners({{-1.4, 1.4}, {1.4, -1.4}});
            break;
        case Series::Kind::Pluses:
            addCorners({{-2, 0}, {2, 0}});
            addCorners({{0, -2}, {0, 2}});
            break;
        case Series::Kind::Triangles:
            addCorners({{0, -2.2}, {1.9, 1.1}, {-1.9, 1.1}, {0, -2.2}});
            break;
        case Series::Kind::Diamonds:
            addCorners({{0, -2}, {1.5, 0}, {0, 2}, {-1.5, 0}, {0, -2}});
            break;
        default:
            path.addRect(QRectF(at, at).marginsAdded(QMarginsF(1, 1, 1, 1) * half *
                                                     (kind == Series::Kind::Squares ? 1 : 1.55)));
    }
}

void paintMarkers(Canvas& canvas, Series::Kind kind, const QColor& colour, const QList<QPointF>& places,
                  qreal size) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const QPointF& at : places) {
        addMarker(path, kind, at, size * canvas.typeface().em() / 2);
    }
    const bool filled = kind <= Series::Kind::Squares;
    canvas.shape(path, filled ? colour : QColor(),
                 filled ? Stroke() : Stroke{colour, 0.9 * canvas.typeface().hairline()});
}

Stroke strokeOf(const Series& line, const Plot& plot, const Typeface& typeface) {
    return {line.color, plot.lineWidth * typeface.hairline(), line.kind == Series::Kind::DashedLine};
}

KeyEntry::Swatch swatchOf(const Series& series, const Plot& plot, const Typeface& typeface) {
    if (series.isLine()) {
        return lineSwatch(strokeOf(series, plot, typeface));
    }
    if (series.kind == Series::Kind::Bars || series.kind == Series::Kind::Patches) {
        return boxSwatch(series.color);
    }
    return [kind = series.kind, colour = series.color, size = std::max(plot.markerSize, 0.38)](
               Canvas& canvas, QPointF centre) { paintMarkers(canvas, kind, colour, {centre}, size); };
}

void addMarks(std::vector<KeyEntry>& entries, const Plot& plot, const PlotStyle& style) {
    const Stroke outline{style.theme.text, 1.7 * style.typeface.hairline()};
    const auto add = [&](const QString& meaning, const auto& isOne, const auto& swatchFor) {
        const auto mark = std::ranges::find_if(plot.marks, isOne);
        if (!meaning.isEmpty() && mark != plot.marks.end()) {
            entries.push_back({meaning, swatchFor(mark->color)});
        }
    };
    const auto ofKind = [](Mark::Kind kind) { return [kind](const Mark& mark) { return mark.kind == kind; }; };
    const auto framed = [&](const QColor& colour) { return boxSwatch({}, {colour, outline.width}); };
    add(plot.meanings.exception, ofKind(Mark::Kind::Exception), framed);
    add(plot.meanings.frame, ofKind(Mark::Kind::CellFrame), [&](const QColor&) { return framed(outline.color); });
    if (!style.inPrint) {
        return;
    }
    add(plot.meanings.target, ofKind(Mark::Kind::TargetFrame),
        [&](const QColor& colour) { return boxSwatch({}, {colour, 0.7 * outline.width, true}); });
    add(plot.meanings.ring, ofKind(Mark::Kind::Ring), [&](const QColor&) { return discSwatch({}, outline); });
    add(plot.meanings.star, std::mem_fn(&Mark::star), [&](const QColor&) { return starSwatch(style.theme.win); });
    add(plot.meanings.badge, ofKind(Mark::Kind::BarFrame), [](const QColor& colour) -> KeyEntry::Swatch {
        return [colour](Canvas& canvas, QPointF centre) {
            canvas.box(
                QRectF(centre, centre).marginsAdded(QMarginsF(0.6, 0.45, 0.6, 0.45) * canvas.typeface().em()),
                0.25 * canvas.typeface().em(), {}, {colour, canvas.typeface().hairline()});
            canvas.text(centre, Qt::AlignHCenter, "±", colour, TextSize::Tiny);
        };
    });
    if (!plot.arrows.empty()) {
        entries.push_back({plot.meanings.arrow, arrowSwatch({plot.arrows.front().color, outline.width})});
    }
}

}  // namespace

Key keyOf(const Plot& plot, const PlotStyle& style, qreal width) {
    if (style.key == KeyPlace::None) {
        return {};
    }
    std::vector<KeyEntry> entries;
    for (std::size_t index = 0; index < plot.series.size(); ++index) {
        const Series& series = plot.series[index];
        if (!series.name.isEmpty() && !(series.points.empty() && series.patches.empty())) {
            entries.push_back({series.name, swatchOf(series, plot, style.typeface), index});
        }
    }
    addMarks(entries, plot, style);
    return {std::move(entries), (plot.note + ' ' + plot.meanings.note).trimmed(), style.typeface, width,
            style.key == KeyPlace::Right};
}

void paintPatches(Canvas& canvas, const PlotFrame& frame) {
    // The first series is the one that matters most, so it goes on top.
    for (const Series& series : frame.plot().series | std::views::reverse) {
        QList<QRectF> boxes;
        for (const QRectF& patch : series.patches) {
            boxes << frame.toFigure(patch);
        }
        if (!boxes.empty()) {
            canvas.boxes(boxes, series.color);
        }
    }
}

void paintSeries(Canvas& canvas, const PlotFrame& frame) {
    for (const Series& series : frame.plot().series) {
        if (series.points.empty()) {
            continue;
        }
        QList<QPointF> places;
        QPainterPath path;
        for (const QPointF& point : series.points) {
            places << frame.toFigure(point);
            if (series.kind == Series::Kind::Bars) {
                path.addRect(frame.barAt(point));
            }
        }
        if (series.isLine()) {
            path.addPolygon(places);
            canvas.shape(path, {}, strokeOf(series, frame.plot(), canvas.typeface()));
        } else if (series.kind == Series::Kind::Bars) {
            canvas.shape(path, series.color, {});
        } else {
            paintMarkers(canvas, series.kind, series.color, places, frame.plot().markerSize);
        }
    }
}

}  // namespace nimscope
