#include "app/boards/board_controls.h"
#include "model/boards/loop/loop.h"

namespace nimscope {
namespace {

class LoopPicker final : public MovePicker {
public:
    using MovePicker::MovePicker;

    // Where there is no move, one is tried all the same, so that the player is told why.
    void pick(CellRef term) override {
        choose(legal().countIn(term.component, 0) == 0 ? std::vector{SumMove{term.component, {}}}
                                                       : legal().allIn(term));
    }

    [[nodiscard]] QString prompt(CellRef /*term*/) const override {
        return MovePicker::tr("%1: pick a value to move in");
    }
};

}  // namespace

template <>
Controls makeControls<Loop>() {
    return controlsOf<CellEditor, LoopPicker>;
}

}  // namespace nimscope
