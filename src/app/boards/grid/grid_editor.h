#pragma once

#include "app/boards/grid/sides_editor.h"
#include "model/boards/grid/grid.h"

namespace nimscope {

class GridEditor final : public SidesEditor {
public:
    using SidesEditor::SidesEditor;

    // The two squares swap what they hold.
    void drop(const Hit& from, const Hit& to) override {
        if (from.part != Hit::Part::Spot || to.part != Hit::Part::Spot || to.spot == from.spot) {
            click(from);
            return;
        }
        edit({CellEditor::tr("Move a piece")}, from.cell, [&](const State& grid) {
            State swapped = grid;
            setSquare(swapped, from.spot, GridView(grid)[to.spot]);
            setSquare(swapped, to.spot, GridView(grid)[from.spot]);
            return swapped;
        });
    }

protected:
    [[nodiscard]] Sides sidesOf(const Component& game) const override {
        return {GridView(*game.state).rows(), GridView(*game.state).columns()};
    }

    [[nodiscard]] State withSquareChanged(const Component& game, std::size_t square) const override {
        return game.boardAs<Grid>().withNextPiece(*game.state, square);
    }

    [[nodiscard]] State resized(const Component& game, Sides sides) const override {
        return game.boardAs<Grid>().resized(*game.state, sides[0], sides[1]);
    }
};

}  // namespace nimscope
