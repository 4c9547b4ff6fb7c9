#include <algorithm>

#include "figures/charts/plot_frame.h"
#include "figures/free_space.h"

namespace nimscope {
namespace {

// In ems.
constexpr qreal labelHeight = 0.9;
constexpr qreal starSize = 0.8;
constexpr qreal starRoom = 0.95;

QRectF squareAt(QPointF centre, qreal half) { return {centre - QPointF(half, half), QSizeF(half, half) * 2}; }

class MarkPainter {
public:
    MarkPainter(Canvas& canvas, const PlotFrame& frame)
        : canvas_(canvas),
          frame_(frame),
          plot_(frame.plot()),
          em_(canvas.typeface().em()),
          hairline_(canvas.typeface().hairline()),
          free_(frame.area().adjusted(0, -0.45 * em_, 0.25 * em_, 0), em_ / 9) {}

    // What comes first has the first choice of room: the data, then values, and last what is said about them.
    void paint() {
        paintCellTexts();
        if (plot_.grid) {
            takeData();
        }
        for (const Mark& mark : plot_.marks) {
            paintOutline(mark);
        }
        for (const Arrow& arrow : plot_.arrows) {
            paintArrow(arrow);
        }
        for (const auto& [kind, paint] : {std::pair(Mark::Kind::Label, &MarkPainter::paintValue),
                                          {Mark::Kind::Label, &MarkPainter::paintStarAbove},
                                          {Mark::Kind::BarFrame, &MarkPainter::paintBadge},
                                          {Mark::Kind::Ring, &MarkPainter::paintName}}) {
            for (const Mark& mark : plot_.marks) {
                if (mark.kind == kind) {
                    canvas_.pinned(frame_.toFigure(mark.at), [&, paint = paint] { (this->*paint)(mark); });
                }
            }
        }
    }

private:
    [[nodiscard]] QRectF cellOf(const Mark& mark) const { return frame_.toFigure(squareAt(mark.at, 0.5)); }
    [[nodiscard]] qreal ringRadius() const { return ((plot_.markerSize / 2) + 0.3) * em_; }
    [[nodiscard]] qreal pitch() const { return frame_.area().width() / (plot_.x.max - plot_.x.min); }
    [[nodiscard]] qreal widthOf(const Mark& mark) const {
        return canvas_.typeface().width(mark.text, TextSize::Small);
    }

    void takeLine(const QPolygonF& corners, qreal width) {
        for (qsizetype end = 1; end < corners.size(); ++end) {
            free_.take(QLineF(corners[end - 1], corners[end]), width);
        }
    }

    void takeData() {
        for (const Series& series : plot_.series) {
            QPolygonF line;
            for (const QPointF& point : series.points) {
                if (series.isLine()) {
                    line << frame_.toFigure(point);
                } else {
                    free_.take(series.kind == Series::Kind::Bars
                                   ? frame_.barAt(point)
                                   : squareAt(frame_.toFigure(point), 0.55 * plot_.markerSize * em_));
                }
            }
            takeLine(line, plot_.lineWidth * hairline_);
            for (const QRectF& patch : series.isBackdrop ? QList<QRectF>() : series.patches) {
                free_.take(frame_.toFigure(patch));
            }
        }
    }

    // Every cell of a map gets its value, in the larger size that fits them all, or none does.
    void paintCellTexts() {
        for (const TextSize size : {TextSize::Small, TextSize::Tiny}) {
            const auto fits = [&](const Mark& mark) {
                return mark.kind != Mark::Kind::CellText ||
                       (canvas_.typeface().width(mark.text, size) + (0.15 * em_) <= cellOf(mark).width() &&
                        canvas_.typeface().font(size).pixelSize() * (mark.text.hasMath() ? 1.6 : 1.1) <=
                            cellOf(mark).height());
            };
            if (std::ranges::all_of(plot_.marks, fits)) {
                for (const Mark& mark : plot_.marks) {
                    if (mark.kind == Mark::Kind::CellText) {
                        canvas_.text(frame_.toFigure(mark.at), Qt::AlignHCenter, mark.text, mark.color, size);
                    }
                }
                return;
            }
        }
    }

    void paintOutline(const Mark& mark) {
        if (mark.kind == Mark::Kind::Ring) {
            const QPointF centre = frame_.toFigure(mark.at);
            canvas_.pinned(centre, [&] { canvas_.disc(centre, ringRadius(), {}, {mark.color, 1.5 * hairline_}); });
            free_.take(squareAt(centre, ringRadius()));
        } else if (mark.kind == Mark::Kind::BarFrame) {
            canvas_.box(frame_.barAt(mark.at), 0, {}, {mark.color, 2.2 * hairline_});
        } else if (mark.kind >= Mark::Kind::CellFrame) {
            const QRectF cell = cellOf(mark);
            const qreal width = std::clamp(std::min(cell.width(), cell.height()) / 7, hairline_, 1.8 * hairline_);
            canvas_.box(cell, 0, {}, {frame_.style().theme.card, 1.9 * width});
            canvas_.box(cell, 0, {}, {mark.color, width, mark.kind == Mark::Kind::TargetFrame});
            if (mark.star) {
                canvas_.pinned(cell.topLeft(), [&] {
                    canvas_.disc(cell.topLeft(), 0.36 * em_, frame_.style().theme.card);
                    canvas_.star(cell.topLeft(), 0.33 * em_, mark.color);
                });
            }
        }
    }

    // It bows downwards, clear of the line that joins the points.
    void paintArrow(const Arrow& arrow) {
        const QPointF drop(0, ringRadius());
        const QPointF from = frame_.toFigure(arrow.from) + drop;
        const QPointF to = frame_.toFigure(arrow.to) + (drop * 0.8);
        const qreal bottom = std::min(std::max(from.y(), to.y()) + (1.5 * em_), frame_.area().bottom());
        const qreal lean = (to.x() - from.x()) * 0.25;
        const Stroke stroke{arrow.color, 1.5 * hairline_};
        if (QLineF(from, to).length() < 0.6 * em_) {
            return;
        }
        const bool bows = bottom > std::max(from.y(), to.y()) + (0.5 * em_);
        const QPolygonF points =
            bows ? QPolygonF({from, {from.x() + lean, bottom}, {to.x() - lean, bottom}, to})
                 : QPolygonF({from - drop, (from + to) / 2 - drop, (from + to) / 2 - drop, to - (drop * 0.8)});
        canvas_.arrow(points[0], points[1], points[2], points[3], stroke);
        QPainterPath curve(points[0]);
        curve.cubicTo(points[1], points[2], points[3]);
        takeLine(curve.toSubpathPolygons().value(0), 3 * stroke.width);
    }

    // Takes the lowest free place straight above a point, up to `reach` ems from it.
    std::optional<QRectF> takeAbove(QPointF at, QSizeF size, qreal reach) {
        QRectF box({at.x() - (size.width() / 2), 0}, size);
        for (int step = 1; step * 0.12 <= reach; ++step) {
            box.moveBottom(at.y() - (step * 0.12 * em_));
            if (free_.isFree(box)) {
                free_.takeForLabel(box);
                return box;
            }
        }
        return std::nullopt;
    }

    void write(const Mark& mark, const QRectF& box, bool starred) {
        if (starred) {
            canvas_.star({box.left() + (starSize * em_ / 2), box.center().y()}, starSize * em_ / 2,
                         frame_.style().theme.win);
        }
        canvas_.text(box.center() + QPointF(starred ? starRoom * em_ / 2 : 0, 0), Qt::AlignHCenter, mark.text,
                     mark.color, TextSize::Small);
    }

    // A star stands beside its value only if both keep to their own column.
    [[nodiscard]] bool hasStarBeside(const Mark& mark) const {
        return mark.star && !mark.text.isEmpty() && widthOf(mark) + ((starRoom + 0.3) * em_) <= pitch();
    }

    [[nodiscard]] bool crossesGrid(const QRectF& box) const {
        return std::ranges::any_of(plot_.y.ticks, [&](const Tick& tick) {
            return box.contains(box.center().x(), frame_.toFigure({0, tick.at}).y());
        });
    }

    void paintValue(const Mark& mark) {
        const QSizeF size(widthOf(mark) + (hasStarBeside(mark) ? starRoom * em_ : 0), labelHeight * em_);
        if (const std::optional<QRectF> box =
                mark.text.isEmpty() ? std::nullopt : takeAbove(frame_.toFigure(mark.at), size, 0.7)) {
            if (frame_.style().inPrint && crossesGrid(*box)) {
                canvas_.box(*box, 0, frame_.style().theme.card);
            }
            write(mark, *box, hasStarBeside(mark));
        }
    }

    void paintStarAbove(const Mark& mark) {
        const qreal size = std::clamp(pitch() - (0.25 * em_), 0.45 * em_, starSize * em_);
        if (const std::optional<QRectF> box = mark.star && !hasStarBeside(mark)
                                                  ? takeAbove(frame_.toFigure(mark.at), {size, size}, 1.6)
                                                  : std::nullopt) {
            canvas_.star(box->center(), size / 2, frame_.style().theme.win);
        }
    }

    // At the foot of its bar, or above one that is too small to hold it.
    void paintBadge(const Mark& mark) {
        const QRectF bar = frame_.barAt(mark.at);
        QRectF inside(0, 0, widthOf(mark) + (0.4 * em_), 1.1 * em_);
        inside.moveCenter({bar.center().x(), bar.bottom() - (0.8 * em_)});
        const bool fits = bar.height() > 1.7 * em_ && inside.width() <= pitch() - (0.1 * em_);
        if (const std::optional<QRectF> badge =
                fits ? inside : takeAbove(frame_.toFigure(mark.at), inside.size(), 3)) {
            canvas_.box(*badge, 0.3 * em_, frame_.style().theme.card, {mark.color, hairline_});
            write(mark, *badge, false);
        }
    }

    // Returns the box of that size which lies `distance` from a ring, in one of eight directions.
    [[nodiscard]] QRectF boxTowards(QPointF ring, QPoint direction, qreal distance, QSizeF size) const {
        const qreal reach = ringRadius() + (0.25 * em_) + distance;
        QRectF box({}, size);
        box.moveCenter(ring +
                       QPointF(direction.x() * ((reach * (direction.y() == 0 ? 1 : 0.6)) + (size.width() / 2)),
                               direction.y() * (reach + (size.height() / 2))));
        if (direction.x() == 0) {
            box.moveLeft(std::max(std::min(box.left(), frame_.area().right() - size.width()),
                                  frame_.area().left() + (0.2 * em_)));
        }
        return box;
    }

    // As near to its ring as there is room, and on a thin line if that is not beside it.
    bool placeName(const Mark& mark, bool mayCrossData) {
        const QPointF ring = frame_.toFigure(mark.at);
        const QSizeF size(widthOf(mark) + (mark.star ? starRoom * em_ : 0), labelHeight * em_);
        const int up = mark.preferBelow ? 1 : -1;
        for (int step = 0; step < 30; ++step) {
            for (const QPoint direction :
                 {QPoint(0, up), {1, up}, {-1, up}, {0, -up}, {1, -up}, {-1, -up}, {1, 0}, {-1, 0}}) {
                const QRectF box = boxTowards(ring, direction, step * 0.33 * em_, size);
                const QRectF padded = box.adjusted(-0.15 * em_, 0, 0.15 * em_, 0);
                const QLineF leader(ring, {std::clamp(ring.x(), padded.left(), padded.right()),
                                           std::clamp(ring.y(), box.top(), box.bottom())});
                const qreal pastRing = ((1.42 * ringRadius()) + (0.2 * em_)) / leader.length();
                const QLineF outer(leader.pointAt(pastRing), leader.p2());
                if (!free_.isFree(padded) ||
                    (pastRing < 1 && !(mayCrossData ? free_.crossesNoLabel(outer) : free_.isFree(outer)))) {
                    continue;
                }
                if (step > 0) {
                    canvas_.line(leader.pointAt(ringRadius() / leader.length()), leader.p2(),
                                 {mark.color, 0.7 * hairline_});
                    free_.take(leader, hairline_);
                }
                free_.takeForLabel(padded.adjusted(0, -0.1 * em_, 0, 0.1 * em_));
                write(mark, box, mark.star);
                return true;
            }
        }
        return false;
    }

    void paintName(const Mark& mark) {
        if (!mark.text.isEmpty() && (placeName(mark, false) || placeName(mark, true))) {
            return;
        }
        if (mark.star) {
            placeName({mark.kind, mark.at, {}, mark.color, true}, false);
        }
    }

    Canvas& canvas_;
    const PlotFrame& frame_;
    const Plot& plot_;
    qreal em_;
    qreal hairline_;
    FreeSpace free_;
};

}  // namespace

void paintMarks(Canvas& canvas, const PlotFrame& frame) { MarkPainter(canvas, frame).paint(); }

}  // namespace nimscope
