#pragma once

#include "app/boards/cell_editor.h"
#include "app/boards/move_picker.h"
#include "model/boards/kinds.h"

namespace nimscope {

template <typename Made, typename Base, typename Owner>
std::unique_ptr<Base> makeControl(Owner& owner, BoardView& view) {
    return std::make_unique<Made>(owner, view);
}

// How one kind of board is edited and played on.
struct Controls {
    std::unique_ptr<CellEditor> (*editor)(Study& study, BoardView& view);
    std::unique_ptr<MovePicker> (*picker)(Match& match, BoardView& view);
};
template <typename Editor, typename Picker>
inline constexpr Controls controlsOf{makeControl<Editor>, makeControl<Picker>};

// Each kind's folder defines this for that kind.
template <typename Kind>
[[nodiscard]] Controls makeControls();

// These two pass what the user does to the controls for the kind of cell that it falls on.
[[nodiscard]] std::unique_ptr<BoardInput> makeBoardEditor(Study& study, BoardView& view);
[[nodiscard]] std::unique_ptr<BoardInput> makeBoardPlayer(Match& match, BoardView& view);

}  // namespace nimscope
