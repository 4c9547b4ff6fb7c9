#include "figures/boards/tree/edges.h"

#include <cmath>

#include "common/wording.h"

namespace nimscope {
namespace {

// Of length 1, to the left of the edge or above it.
QPointF asideOf(const QLineF& edge) {
    const QLineF normal = edge.normalVector().unitVector();
    return QPointF(normal.dx(), normal.dy()) * (normal.dx() + (0.01 * normal.dy()) < 0 ? 1 : -1);
}

}  // namespace

void paintEdge(Canvas& canvas, const Theme& theme, EdgeColour colour, const QLineF& line, qreal width, float fade) {
    QPainterPath path(line.p1());
    path.lineTo(line.p2());
    paintEdge(canvas, theme, colour, path, width, fade);
}

void paintEdge(Canvas& canvas, const Theme& theme, EdgeColour colour, const QPainterPath& path, qreal width,
               float fade) {
    const std::array inks = theme.grey ? std::array{theme.text, theme.text, theme.right}
                                       : std::array{theme.left, theme.right, theme.win};
    const QColor ink = mix(inks[static_cast<std::size_t>(colour)], theme.cell, fade);
    if (colour == EdgeColour::Green) {
        canvas.shape(path, {}, {ink, 0.35 * width});
        const int beads = std::clamp(qRound(path.length() / (1.7 * width)), 2, 40);
        for (int bead = 0; bead < beads; ++bead) {
            canvas.disc(path.pointAtPercent((bead + 0.5) / beads), 0.58 * width, ink);
        }
        return;
    }
    canvas.shape(path, {}, {ink, colour == EdgeColour::Red ? 1.2 * width : width});
    if (colour == EdgeColour::Red) {
        canvas.shape(path, {}, {theme.card, (theme.grey ? 0.75 : 0.45) * width});
    }
}

std::vector<KeyEntry> keyOfColours(const Theme& theme, const std::function<bool(EdgeColour)>& occurs) {
    const std::array names{phrase("Key", "blue: %1").with(nameOf(Player::Left)),
                           phrase("Key", "red: %1").with(nameOf(Player::Right)), phrase("Key", "green: both")};
    std::vector<KeyEntry> entries;
    for (const EdgeColour colour : {EdgeColour::Blue, EdgeColour::Red, EdgeColour::Green}) {
        if (occurs(colour)) {
            entries.push_back({toQString(names[static_cast<std::size_t>(colour)]),
                               [theme, colour](Canvas& canvas, QPointF centre) {
                                   const QPointF half(0.65 * canvas.typeface().em(), 0);
                                   paintEdge(canvas, theme, colour, {centre - half, centre + half},
                                             0.28 * canvas.typeface().em());
                               }});
        }
    }
    return entries;
}

EdgeNotes::EdgeNotes(const Look& look, const QRectF& room, qreal edgeWidth)
    : look_(look), width_(edgeWidth), free_(room, look.em / 8) {}

void EdgeNotes::avoid(const QLineF& edge) { free_.take(edge, 1.25 * width_); }

void EdgeNotes::paintCut(const QLineF& edge) {
    const QPointF aside = asideOf(edge) * (width_ + (0.15 * look_.em));
    const QPointF along = (edge.p2() - edge.p1()) / edge.length() * width_;
    const QLineF stroke(edge.center() - aside - along, edge.center() + aside + along);
    look_.canvas.line(stroke.p1(), stroke.p2(), {look_.theme.text, 2 * look_.hairline});
    free_.take(stroke, 2 * look_.hairline);
}

std::optional<QPointF> EdgeNotes::takeBeside(const QLineF& edge, QSizeF size, int side) {
    const QPointF aside = asideOf(edge);
    const qreal clear =
        (((size.width() * std::abs(aside.x())) + (size.height() * std::abs(aside.y()))) / 2) + (0.65 * width_);
    for (const qreal gap : {0.25, 0.45}) {
        for (const int tried : {side, -side}) {
            for (const qreal along : {0.5, 0.68, 0.32}) {
                QRectF box({}, size);
                box.moveCenter(edge.pointAt(along) + (aside * tried * (clear + (gap * look_.em))));
                if (free_.isFree(box)) {
                    free_.take(box);
                    return box.center();
                }
            }
        }
    }
    return std::nullopt;
}

// A star must be seen, so in a crowd it goes on the edge itself.
void EdgeNotes::paintStar(const QLineF& edge, qreal radius) {
    const std::optional<QPointF> beside = takeBeside(edge, QSizeF(2, 2) * radius, 1);
    if (!beside) {
        look_.canvas.disc(edge.center(), 1.1 * radius, look_.theme.card);
    }
    look_.canvas.star(beside.value_or(edge.center()), radius, look_.theme.win);
}

void EdgeNotes::paintNumber(const QLineF& edge, std::size_t number, TextSize size) {
    const QString text = QString::number(number);
    const Typeface& typeface = look_.canvas.typeface();
    if (const std::optional<QPointF> at =
            takeBeside(edge, {typeface.width(text, size), 0.75 * typeface.font(size).pixelSize()}, -1)) {
        look_.canvas.text(*at, Qt::AlignHCenter, text, look_.theme.muted, size);
    }
}

}  // namespace nimscope
