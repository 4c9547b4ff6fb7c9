#include "figures/boards/grid/pieces.h"

#include <QTransform>

#include "common/wording.h"
#include "model/core/verdict.h"

namespace nimscope {

// Alice's pips are round and Bob's square, as their pieces are. A domino that either may topple has one of each.
void paintStandingDomino(Canvas& canvas, const Theme& theme, const Piece& piece, const QRectF& square, qreal lean,
                         float fade) {
    constexpr qreal width = 0.4;
    constexpr qreal height = 0.86;
    // It turns about the lower corner towards which it leans.
    const qreal pivot = lean < 0 ? -width / 2 : width / 2;
    QTransform place = QTransform::fromTranslate(square.center().x(), square.bottom());
    place.scale(square.width(), square.width()).translate(pivot, 0).rotate(lean).translate(-pivot, 0);
    QPainterPath body;
    body.addRoundedRect(-width / 2, -height, width, height, 0.05, 0.05);
    QPainterPath marks;
    marks.addRect(-0.14, -(height / 2) - 0.01, 0.28, 0.02);
    for (const Player half : bothPlayers) {
        const QRectF pip(-0.07, (-height * (half == Player::Left ? 0.75 : 0.25)) - 0.07, 0.14, 0.14);
        piece.owner.value_or(half) == Player::Left ? marks.addEllipse(pip) : marks.addRect(pip);
    }
    const QColor colour = piece.owner ? std::array{theme.left, theme.right}[indexOf(*piece.owner)] : theme.win;
    canvas.shape(place.map(body), mix(colour, theme.card, fade), {});
    canvas.shape(place.map(marks), theme.card, {});
}

// The players' pieces differ in shape as well as in colour.
void paintPiece(Canvas& canvas, const Theme& theme, const Piece& piece, const QRectF& square) {
    const qreal unit = square.width();
    const QPointF centre = square.center();
    const QColor colour = piece.owner ? std::array{theme.left, theme.right}[indexOf(*piece.owner)]
                                      : mix(theme.stone, theme.text, 0.25F);
    if (piece.look == Piece::Look::Block) {
        canvas.box(square, 0, colour);
    } else if (piece.look == Piece::Look::Disc) {
        canvas.disc(centre, 0.36 * unit, colour);
    } else if (piece.look == Piece::Look::Tile) {
        canvas.box(square.marginsRemoved(QMarginsF(1, 1, 1, 1) * 0.17 * unit), 0.1 * unit, colour);
    } else if (piece.look == Piece::Look::Domino) {
        paintStandingDomino(canvas, theme, piece, square, 0);
    } else if (piece.look == Piece::Look::Arrowhead) {
        const qreal ahead = piece.owner == Player::Left ? unit : -unit;
        QPainterPath body(centre + QPointF(0.42 * ahead, 0));
        body.cubicTo(centre + QPointF(0.1 * ahead, -0.45 * unit), centre + QPointF(-0.38 * ahead, -0.42 * unit),
                     centre + QPointF(-0.38 * ahead, 0));
        body.cubicTo(centre + QPointF(-0.38 * ahead, 0.42 * unit), centre + QPointF(0.1 * ahead, 0.45 * unit),
                     centre + QPointF(0.42 * ahead, 0));
        canvas.shape(body, colour, {});
        if (unit > 1.4 * canvas.typeface().em()) {
            canvas.text(centre - QPointF(0.07 * ahead, 0), Qt::AlignHCenter, QChar::fromLatin1(piece.letter),
                        theme.card, TextSize::Bold);
        }
    }
}

std::vector<KeyEntry> keyOfPieces(std::span<const Piece> pieces, const Theme& theme, bool byOwner) {
    std::vector<KeyEntry> entries;
    for (const Piece& piece : pieces) {
        if (piece.owner || piece.look == Piece::Look::Domino) {
            const Message owner = piece.owner ? nameOf(piece.owner) : phrase("Key", "green: both");
            entries.push_back(
                {toQString(byOwner ? owner : piece.name), [piece, theme](Canvas& canvas, QPointF centre) {
                     paintPiece(canvas, theme, piece,
                                QRectF(centre, centre)
                                    .marginsAdded(QMarginsF(1, 1, 1, 1) * 0.55 * canvas.typeface().em()));
                 }});
        }
    }
    return entries;
}

}  // namespace nimscope
