#include "figures/boards/grid/square_diagram.h"

#include <algorithm>
#include <cmath>

#include "model/boards/grid/grid.h"

namespace nimscope {

SquareDiagram::SquareDiagram(std::size_t rows, std::size_t columns, bool hasRim)
    : rows_(rows),
      columns_(columns),
      rim_(hasRim ? std::clamp(0.08 * static_cast<qreal>(std::max(rows, columns)), 0.3, 0.5) : 0) {}

QSizeF SquareDiagram::size() const {
    return {static_cast<qreal>(columns_) + (2 * rim_), static_cast<qreal>(rows_) + rim_ + (rim_ > 0 ? 0.1 : 0)};
}

QRectF SquareDiagram::areaOf(std::size_t square) const {
    const std::size_t row = square / columns_;
    return {toFigure({static_cast<qreal>(square % columns_) + rim_, static_cast<qreal>(row) + rim_}),
            QSizeF(unit(), unit())};
}

std::optional<std::size_t> SquareDiagram::spotAt(QPointF point) const {
    const QPointF at = toUnits(point) - QPointF(rim_, rim_);
    return step(0, static_cast<int>(std::floor(at.y())), static_cast<int>(std::floor(at.x())));
}

std::optional<std::size_t> SquareDiagram::neighbour(std::size_t square, int key) const {
    return step(square, static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up),
                static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left));
}

std::optional<std::size_t> SquareDiagram::step(std::size_t square, int down, int right) const {
    const std::size_t row = (square / columns_) + down;
    const std::size_t column = (square % columns_) + right;
    return row < rows_ && column < columns_ ? std::optional((row * columns_) + column) : std::nullopt;
}

void SquareDiagram::paintNames(const Look& look, bool fromZero) const {
    for (std::size_t column = 0; column < columns_; ++column) {
        look.canvas.text({areaOf(column).center().x(), areaOf(column).top() - (0.5 * look.em)}, Qt::AlignHCenter,
                         fromZero ? QString::number(column) : QString::fromStdString(columnName(column)),
                         look.theme.muted, TextSize::Tiny);
    }
    for (std::size_t row = 0; row < rows_; ++row) {
        const QRectF first = areaOf(row * columns_);
        look.canvas.text({first.left() - (0.2 * look.em), first.center().y()}, Qt::AlignRight,
                         QString::number(fromZero ? row : row + 1), look.theme.muted, TextSize::Tiny);
    }
}

void addSides(CellBox& box, const Component& game, const BoardOptions& options, Count rows, Count columns) {
    if (options.controls) {
        box.addCounter(game, rows);
        box.addCounter(game, columns);
    }
}

}  // namespace nimscope
