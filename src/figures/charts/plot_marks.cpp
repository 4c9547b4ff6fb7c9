#include <algorithm>

#include "figures/charts/plot_frame.h"

namespace nimscope {
namespace {

class MarkPainter {
public:
    MarkPainter(Canvas& canvas, const PlotFrame& frame)
        : canvas_(canvas), frame_(frame), em_(canvas.typeface().em()), hairline_(canvas.typeface().hairline()) {}

    void paint() {
        // Every cell of a map gets its value, in the larger size that fits them all, or none does.
        for (const TextSize size : {TextSize::Tiny, TextSize::Small}) {
            const auto fits = [&](const Mark& mark) {
                return mark.kind != Mark::Kind::CellText ||
                       (canvas_.typeface().width(mark.text, size) + (0.15 * em_) <= cellOf(mark).width() &&
                        canvas_.typeface().font(size).pixelSize() * 1.1 <= cellOf(mark).height());
            };
            cellTextSize_ = std::ranges::all_of(frame_.plot().marks, fits) ? size : cellTextSize_;
        }
        for (const Mark& mark : frame_.plot().marks) {
            paintOutline(mark);
        }
        for (const Arrow& arrow : frame_.plot().arrows) {
            paintArrow(arrow);
        }
        for (const Mark& mark : frame_.plot().marks) {
            paintLabel(mark);
        }
    }

private:
    [[nodiscard]] QRectF boxOf(QPointF low, QPointF high) const {
        return QRectF(frame_.toFigure(low), frame_.toFigure(high)).normalized();
    }

    [[nodiscard]] QRectF barOf(const Mark& mark) const {
        return boxOf({mark.at.x() - (Plot::barWidth / 2), 0}, mark.at + QPointF(Plot::barWidth / 2, 0));
    }

    [[nodiscard]] QRectF cellOf(const Mark& mark) const {
        return boxOf(mark.at - QPointF(0.5, 0.5), mark.at + QPointF(0.5, 0.5));
    }

    [[nodiscard]] qreal ringRadius() const { return ((frame_.plot().markerSize / 2) + 0.35) * em_; }

    void paintOutline(const Mark& mark) {
        if (mark.kind == Mark::Kind::Ring) {
            const QPointF centre = frame_.toFigure(mark.at);
            canvas_.disc(centre, ringRadius(), {}, {mark.color, 1.7 * hairline_});
            taken_.push_back(QRectF(centre, centre).marginsAdded(QMarginsF(1, 1, 1, 1) * ringRadius()));
        } else if (mark.kind == Mark::Kind::BarFrame) {
            canvas_.box(barOf(mark), 0, {}, {mark.color, 2.6 * hairline_});
        } else if (mark.kind == Mark::Kind::CellFrame || mark.kind == Mark::Kind::TargetFrame) {
            const QRectF cell = cellOf(mark);
            canvas_.box(cell, 0, {}, {frame_.style().theme.card, 3.2 * hairline_});
            canvas_.box(cell, 0, {}, {mark.color, 1.8 * hairline_, mark.kind == Mark::Kind::TargetFrame});
            if (mark.star && cell.width() > 3.5 * em_) {
                canvas_.star({cell.left() + (0.55 * em_), cell.center().y()}, 0.35 * em_, mark.color);
            }
        }
    }

    // It bows downwards, clear of the line that joins the points.
    void paintArrow(const Arrow& arrow) {
        const QPointF drop(0, ringRadius());
        const QPointF from = frame_.toFigure(arrow.from) + drop;
        const QPointF to = frame_.toFigure(arrow.to) + drop * 0.8;
        const qreal bottom = std::min(std::max(from.y(), to.y()) + (1.5 * em_), frame_.area().bottom());
        const qreal lean = (to.x() - from.x()) * 0.25;
        if (QLineF(from, to).length() < 0.6 * em_) {
            return;
        }
        if (bottom > std::max(from.y(), to.y()) + (0.5 * em_)) {
            canvas_.arrow(from, {from.x() + lean, bottom}, {to.x() - lean, bottom}, to,
                          {arrow.color, 1.7 * hairline_});
            taken_.push_back(QRectF(QPointF(from.x(), bottom - (1.5 * em_)), QPointF(to.x(), bottom - (0.3 * em_)))
                                 .normalized());
        } else {
            canvas_.arrow(from - drop, to - drop * 0.8, {arrow.color, 1.7 * hairline_});
        }
    }

    void paintLabel(const Mark& mark) {
        const QPointF at = frame_.toFigure(mark.at);
        if (mark.kind == Mark::Kind::CellText) {
            if (cellTextSize_) {
                canvas_.text(at, Qt::AlignHCenter, mark.text, mark.color, *cellTextSize_);
            }
        } else if (mark.kind == Mark::Kind::BarFrame) {
            paintBadge(mark);
        } else if (mark.kind == Mark::Kind::Label || mark.kind == Mark::Kind::Ring) {
            paintFloatingLabel(mark, at);
        }
    }

    // At the foot of a bar, or beside one that is too short to hold it.
    void paintBadge(const Mark& mark) {
        const QRectF bar = barOf(mark);
        QRectF badge(0, 0, canvas_.typeface().width(mark.text, TextSize::Small) + (0.5 * em_), 1.15 * em_);
        badge.moveCenter(
            {bar.center().x(), bar.height() > 1.5 * em_ ? bar.bottom() - (0.8 * em_) : bar.top() - (2 * em_)});
        if (badge.width() <= bar.width() / Plot::barWidth && badge.top() > frame_.area().top()) {
            canvas_.box(badge, 0.3 * em_, frame_.style().theme.card, {mark.color, hairline_});
            canvas_.text(badge.center(), Qt::AlignHCenter, mark.text, mark.color, TextSize::Small);
        }
    }

    // Which rows of pixels have a point or a bin above or below `column`. A named patch is a band behind the data.
    [[nodiscard]] std::vector<bool> rowsWithData(const QRectF& column) const {
        const qreal radius = frame_.plot().markerSize * em_ / 2;
        const qreal left = frame_.toValue({column.left() - radius, 0}).x();
        const qreal right = frame_.toValue({column.right() + radius, 0}).x();
        std::vector<bool> rows(static_cast<std::size_t>(frame_.style().size.height()) + 1);
        const auto cover = [&](const QRectF& values, qreal margin) {
            if (values.right() > left && values.left() < right) {
                const QRectF box = boxOf(values.topLeft(), values.bottomRight());
                std::fill(rows.begin() + rowAt(box.top() - margin), rows.begin() + rowAt(box.bottom() + margin) + 1,
                          true);
            }
        };
        for (const Series& series : frame_.plot().series) {
            for (const QPointF& point : series.points) {
                cover({point, point}, radius);
            }
            for (const QRectF& patch : series.name.isEmpty() ? series.patches : QList<QRectF>()) {
                cover(patch, 0);
            }
        }
        return rows;
    }

    [[nodiscard]] int rowAt(qreal y) const {
        return static_cast<int>(std::clamp(y, 0.0, frame_.style().size.height()));
    }

    [[nodiscard]] QRectF padded(const QRectF& label) const { return label.adjusted(-0.1 * em_, 0, 0.1 * em_, 0); }

    [[nodiscard]] bool isFree(const QRectF& box) const {
        return std::ranges::none_of(taken_, [&](const QRectF& other) { return other.intersects(box); });
    }

    struct Place {
        QRectF label;
        QRectF leader;  // the line back to the ring; empty if the label is beside it
    };

    [[nodiscard]] std::optional<Place> placeLabel(const Mark& mark, QPointF at, qreal width) const {
        const bool ring = mark.kind == Mark::Kind::Ring;
        const bool roams = ring && frame_.plot().labelsAvoidData;
        const qreal edge = (ring ? ringRadius() : 0.1 * em_) + (0.075 * em_);
        const qreal height = 1.05 * em_;
        const QRectF room = frame_.area().adjusted(0, -0.6 * em_, 0, 0);
        QRectF label(std::max(std::min(at.x() - (width / 2), room.right() - width), room.left()), 0, width, height);
        const std::vector<bool> rows = roams ? rowsWithData(padded(label)) : std::vector<bool>();
        const auto hidesData = [&] {
            return roams && std::any_of(rows.begin() + rowAt(label.top()), rows.begin() + rowAt(label.bottom()) + 1,
                                        std::identity());
        };
        const qreal stride = 0.2 * em_;
        const int lastStep = roams ? static_cast<int>(room.height() / stride) : 0;
        for (int step = 0; step <= lastStep; ++step) {
            const qreal gap = step * stride;
            for (const bool below : {mark.preferBelow, ring && !mark.preferBelow}) {
                label.moveTop(below ? at.y() + edge + gap : at.y() - edge - gap - height);
                const QRectF leader(at.x() - (hairline_ / 2), below ? at.y() + edge : label.bottom(), hairline_,
                                    gap);
                if (room.adjusted(-1, 0, 1, 0).contains(label) && isFree(padded(label)) && isFree(leader) &&
                    !hidesData()) {
                    return Place{label, leader};
                }
            }
        }
        return std::nullopt;
    }

    void paintFloatingLabel(const Mark& mark, QPointF at) {
        const qreal starRoom = mark.star ? (mark.text.isEmpty() ? 0.7 : 0.95) * em_ : 0;
        const std::optional<Place> place =
            placeLabel(mark, at, canvas_.typeface().width(mark.text, TextSize::Small) + starRoom);
        if (!place) {
            return;
        }
        const auto& [label, leader] = *place;
        taken_.push_back(label);
        if (!leader.isEmpty()) {
            taken_.push_back(leader);
            canvas_.line({at.x(), leader.top()}, {at.x(), leader.bottom()}, {mark.color, hairline_});
        }
        if (mark.kind == Mark::Kind::Ring && !mark.text.isEmpty()) {
            canvas_.box(padded(label), 0.2 * em_, frame_.style().theme.card);  // keeps lines out of the text
        }
        if (mark.star) {
            canvas_.star({label.left() + (0.35 * em_), label.center().y()}, 0.4 * em_, frame_.style().theme.win);
        }
        canvas_.text({label.left() + starRoom, label.center().y()}, Qt::AlignLeft, mark.text, mark.color,
                     TextSize::Small);
    }

    Canvas& canvas_;
    const PlotFrame& frame_;
    qreal em_;
    qreal hairline_;
    std::optional<TextSize> cellTextSize_;
    std::vector<QRectF> taken_;
};

}  // namespace

void paintMarks(Canvas& canvas, const PlotFrame& frame) { MarkPainter(canvas, frame).paint(); }

}  // namespace nimscope
