#pragma once

#include "app/boards/board_controls.h"
#include "figures/boards/scripted/scripted_cell.h"

namespace nimscope {

// The base of the editors of a script's state.
class ItemEditor : public CellEditor {
public:
    using CellEditor::CellEditor;

protected:
    [[nodiscard]] const Scripted& boardOf(CellRef cell) const { return gameOf(cell).boardAs<Scripted>(); }
    [[nodiscard]] ItemsView itemsOf(CellRef cell) const { return itemsIn(gameOf(cell), cell.cell); }

    // Lets `change` work on a copy of the cell's items. Returns whether the cell has taken them.
    bool editItems(const Edit& what, CellRef cell, const std::function<void(Items&)>& change) const {
        return edit(what, cell, [&](const State& state) {
            Items items(itemsOf(cell).begin(), itemsOf(cell).end());
            change(items);
            return boardOf(cell).withItems(state, cell.cell, items);
        });
    }
};

// Of counts and lists, and of words and grids.
[[nodiscard]] std::unique_ptr<CellEditor> makeNumberEditor(Study& study, BoardView& view);
[[nodiscard]] std::unique_ptr<CellEditor> makeLetterEditor(Study& study, BoardView& view);

}  // namespace nimscope
