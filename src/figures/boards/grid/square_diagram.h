#pragma once

#include "figures/boards/board_figure.h"

namespace nimscope {

// The base of a diagram whose spots are the squares of a rectangle, row by row. They are one unit wide, and their
// rows and columns are named in a rim above them and to their left.
class SquareDiagram : public Diagram {
public:
    SquareDiagram(std::size_t rows, std::size_t columns, bool hasRim);

    [[nodiscard]] QSizeF size() const override;
    [[nodiscard]] std::size_t spotCount() const final { return rows_ * columns_; }
    [[nodiscard]] QRectF areaOf(std::size_t square) const final;
    [[nodiscard]] std::optional<std::size_t> spotAt(QPointF point) const final;
    [[nodiscard]] std::optional<std::size_t> neighbour(std::size_t square, int key) const final;

protected:
    // Names the columns by letters and the rows from 1, or else both by numbers from 0.
    void paintNames(const Look& look, bool fromZero = false) const;

private:
    [[nodiscard]] std::optional<std::size_t> step(std::size_t square, int down, int right) const;

    std::size_t rows_;
    std::size_t columns_;
    qreal rim_;  // in units; a board with few squares has large ones
};

// For BoardFigure::fill. The numbers of rows and columns are shown only to be edited.
void addSides(CellBox& box, const Component& game, const BoardOptions& options, Count rows, Count columns);

}  // namespace nimscope
