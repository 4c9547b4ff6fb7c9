#include "model/core/board_kind.h"

#include "model/core/position.h"

namespace nimscope {

std::size_t BoardKind::unevenCellsIn(StateView state) const {
    if (isOneCell()) {
        return 1;
    }
    std::size_t cells = 0;
    for (std::size_t start = 0; start < state.size(); start += state[start]) {
        ++cells;
    }
    return cells;
}

StateView BoardKind::unevenCellOf(StateView state, std::size_t cell) const {
    if (isOneCell()) {
        return state;
    }
    for (; cell > 0; --cell) {
        state = state.subspan(state.front());
    }
    return state.first(state.front());
}

State BoardKind::withCellReplaced(StateView state, std::size_t cell, StateView cells) const {
    const StateView old = cellOf(state, cell);
    State replaced(state.data(), old.data());
    replaced.insert(replaced.end(), cells.begin(), cells.end());
    replaced.insert(replaced.end(), old.data() + old.size(), state.data() + state.size());
    return replaced;
}

Message BoardKind::nameOf(const Position& position, CellRef cell) const {
    const std::optional<std::size_t> row = position.rowOf(cell.component);
    const std::size_t number = position.numberOf(cell);
    if (row) {
        return Message(cells_.nameInRow).with(number, *row);
    }
    // A lone count is spoken of by its size too, as in "a heap of 3".
    return width() == 1 && !isRow() ? Message(cells_.name).with(serial(number)) : Message(cells_.name).with(number);
}

}  // namespace nimscope
