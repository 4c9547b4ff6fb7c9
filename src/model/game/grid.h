#pragma once

#include <array>
#include <optional>

#include "model/game/move.h"

namespace nimscope {

// What lies on a square. These are the counts in a Grid's state.
enum class Square : std::uint8_t { Empty, Filled, LeftStone, RightStone, Toad, Frog };

// A state of Shape::Grid: the number of columns, then the squares row by row. Squares count from 0.
class GridView {
public:
    explicit GridView(StateView state) : state_(state) {}

    [[nodiscard]] std::size_t columns() const { return state_.front(); }
    [[nodiscard]] std::size_t rows() const { return size() / columns(); }
    [[nodiscard]] std::size_t size() const { return state_.size() - 1; }
    [[nodiscard]] Square operator[](std::size_t square) const { return static_cast<Square>(state_[square + 1]); }

    // The square so many rows down and columns to the right, if the grid has it.
    [[nodiscard]] std::optional<std::size_t> step(std::size_t square, int down, int right) const {
        const std::size_t row = (square / columns()) + down;
        const std::size_t column = (square % columns()) + right;
        return row < rows() && column < columns() ? std::optional((row * columns()) + column) : std::nullopt;
    }

private:
    StateView state_;
};

inline constexpr std::array<std::pair<int, int>, 4> gridSteps{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};

inline void setSquare(State& grid, std::size_t square, Square content) {
    grid[square + 1] = static_cast<Count>(content);
}

// Throws Error past the limit on squares.
[[nodiscard]] State makeGrid(Count rows, Count columns, Square content);

}  // namespace nimscope
