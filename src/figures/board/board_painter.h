#pragma once

#include <QCoreApplication>

#include "figures/board/board_layout.h"
#include "figures/scene.h"
#include "figures/theme.h"

namespace nimscope {

// Draws a laid-out board, the same way for the screen and for export.
class BoardPainter {
    Q_DECLARE_TR_FUNCTIONS(nimscope::BoardPainter)

public:
    BoardPainter(Canvas& canvas, const BoardLayout& layout, const Scene& scene, const Theme& theme);

    void paint();
    // The pieces of the last move, on their way. `progress` runs from 0 to 1.
    void paintFlight(const SumMove& move, qreal progress);

    // In a cell of several counts: "gold" or "silver", "rows" or "columns", and so on.
    [[nodiscard]] static QString counterName(const Component& game, std::size_t counter);

private:
    [[nodiscard]] QColor playerColor() const;
    void paintCard(const CellBox& box);
    [[nodiscard]] QString gameLabelOf(const CellBox& box) const;
    void paintHeading(const CellBox& box);
    void paintOption(const CellBox& box, const Move& move);
    void paintCoin(const CellBox& box);
    // What the scene's move takes from a stack, and how many pieces lie below that. Empty if nothing.
    [[nodiscard]] std::optional<Cut> cutIn(const CellBox& box, std::size_t index) const;
    void paintDots(const CellBox& box, std::size_t index, const std::vector<QRectF>& pieces);
    void paintCount(const CellBox& box, std::size_t index);
    void paintPieces(const CellBox& box, std::size_t index);
    void paintPiece(const CellBox& box, std::size_t index, const QRectF& piece, bool odd, bool taken);
    void paintArrows(const SumMove& move);
    void paintArrow(CellRef from, CellRef to, qreal rise, const QString& note);
    // The top of a pile's card, or the edge of the board beyond which it lies.
    [[nodiscard]] QPointF anchorOf(CellRef cell) const;

    Canvas& canvas_;
    const BoardLayout& layout_;
    const Scene& scene_;
    const Theme& theme_;
    qreal em_;
    qreal hairline_;
    QColor moveColor_;
};

}  // namespace nimscope
