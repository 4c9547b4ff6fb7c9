#include "figures/boards/grid/pieces.h"

#include "common/wording.h"
#include "model/core/verdict.h"

namespace nimscope {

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

std::vector<KeyEntry> keyOfPieces(std::span<const Piece> pieces, const Theme& theme) {
    std::vector<KeyEntry> entries;
    for (const Piece& piece : pieces) {
        if (piece.owner) {
            entries.push_back({toQString(nameOf(piece.owner)), [piece, theme](Canvas& canvas, QPointF centre) {
                                   paintPiece(
                                       canvas, theme, piece,
                                       QRectF(centre, centre)
                                           .marginsAdded(QMarginsF(1, 1, 1, 1) * 0.55 * canvas.typeface().em()));
                               }});
        }
    }
    return entries;
}

}  // namespace nimscope
