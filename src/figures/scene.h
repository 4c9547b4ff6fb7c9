#pragma once

#include <memory>
#include <optional>

#include "model/analysis/analysis.h"

namespace nimscope {

// All that a board or a chart shows. It is a snapshot, so a figure can be drawn from it at any time.
struct Scene {
    Position position;
    // Gives the stars on cells with a winning move. Null means no stars.
    std::shared_ptr<const Analysis> analysis;
    Player mover = Player::Left;
    std::optional<CellRef> selected;
    std::optional<SumMove> move;
    // The component to chart, where the selection does not say.
    std::optional<std::size_t> charted;

    [[nodiscard]] bool hasWinningMove(CellRef cell) const {
        return analysis && analysis->winning(mover).countIn(cell.component, cell.cell) > 0;
    }

    // The cell that the user is looking at, if there is one.
    [[nodiscard]] std::optional<CellRef> focus() const { return !selected && move ? cellOf(*move) : selected; }
};

}  // namespace nimscope
