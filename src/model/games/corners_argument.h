#pragma once

#include "model/boards/grid/coin_grid.h"
#include "model/core/classic_argument.h"
#include "model/values/products.h"

namespace nimscope {

// What a head on this square is worth.
[[nodiscard]] inline std::uint64_t worthOfHead(GridView grid, std::size_t square) {
    return nimProduct(square / grid.columns(), square % grid.columns());
}
[[nodiscard]] std::uint64_t worthOfHeads(GridView grid);
// Returns the nim-sum of what heads at the four corners are worth.
[[nodiscard]] std::uint64_t worthOfCorners(GridView grid, Corners corners);

// The nim product, and the Tartan theorem.
struct CornersArgument : ClassicArgument {
    [[nodiscard]] std::vector<Step> stepsToValue(StateView cell) const override;
    [[nodiscard]] std::vector<Step> stepsToWinner(StateView cell, const Message& mover) const override;
    [[nodiscard]] Step stepAfter(StateView cell, const Move& move) const override;
};

}  // namespace nimscope
