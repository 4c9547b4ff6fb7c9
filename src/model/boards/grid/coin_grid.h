#pragma once

#include "model/boards/grid/grid.h"

namespace nimscope {

// A grid of coins, where 1 is heads and 0 is tails. Its rows and columns are numbered from 0.
class CoinGrid final : public Grid {
public:
    CoinGrid()
        : Grid({.pieces = {{0, 'T', Piece::Look::Empty, phrase("Board", "tails")},
                           {1, 'H', Piece::Look::Disc, phrase("Board", "heads")}},
                .writesSize = true},
               2) {}
};

// A move turns the four corners of a rectangle. It has the squares of the lower right one, and of the upper left.
struct Corners {
    std::size_t head = 0;
    std::size_t opposite = 0;

    // Returns all four, row by row.
    [[nodiscard]] std::array<std::size_t, 4> squaresIn(GridView grid) const {
        const std::size_t width = (head % grid.columns()) - (opposite % grid.columns());
        return {opposite, opposite + width, head - width, head};
    }
    [[nodiscard]] bool isRectangleIn(GridView grid) const {
        return opposite / grid.columns() < head / grid.columns() &&
               opposite % grid.columns() < head % grid.columns();
    }
};
[[nodiscard]] constexpr Move moveOf(Corners corners) { return {0, {corners.head, corners.opposite}}; }
[[nodiscard]] constexpr Corners cornersOf(const Move& move) { return {move.places[0], move.places[1]}; }

// Returns "(2, 3)": the row, and then the column.
[[nodiscard]] inline Message nameOfCoin(GridView grid, std::size_t square) {
    return userText('(' + std::to_string(square / grid.columns()) + ", " + std::to_string(square % grid.columns()) +
                    ')');
}

}  // namespace nimscope
