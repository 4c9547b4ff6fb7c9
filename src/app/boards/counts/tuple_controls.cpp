// A move in a scripted game, whose moves have no shape on the board: it is chosen from a list of them.
#include "app/boards/counts/count_editor.h"
#include "common/wording.h"
#include "model/boards/scripted/scripted.h"
#include "model/notation/notation.h"

namespace nimscope {
namespace {

class ListPicker final : public MovePicker {
public:
    using MovePicker::MovePicker;

    void pick(CellRef cell) override {
        constexpr MoveCount mostListed = 100;
        const std::optional<SumMove> first = legal().firstIn(cell.component, cell.cell);
        if (!first || (shown_ && cellOf(*shown_) == cell)) {
            match().attempt(first ? *shown_ : SumMove{cell.component, moveOf(cell.cell, Choice())});
            return;
        }
        if (legal().countIn(cell.component, cell.cell) <= mostListed) {
            choose(legal().allIn(cell));
        } else {
            shown_ = first;
        }
    }

    bool press(CellRef cell, const QKeyEvent& key) override {
        const int stride = key.modifiers().testFlag(Qt::ShiftModifier) ? 100 : 1;
        if (!isDigit(key)) {
            shown_ = steppedMove(cell, shown_, key.key() == Qt::Key_Down ? stride : -stride);
        }
        return true;
    }

    [[nodiscard]] bool isMidMove() const override { return shown_.has_value(); }
    void cancel() override { shown_.reset(); }
    void decorate(Scene& scene) const override { scene.move = shown_ ? shown_ : scene.move; }

    [[nodiscard]] QString prompt(CellRef /*cell*/) const override {
        return shown_ ? MovePicker::tr("%1: Enter plays “%2”; ↑ ↓ show others")
                            .replace("%2", toQString(describe(position(), *shown_)))
                      : MovePicker::tr("%1: click a card to choose one of its moves");
    }

private:
    std::optional<SumMove> shown_;
};

}  // namespace

template <>
Controls makeControls<Scripted>() {
    return controlsOf<CountEditor, ListPicker>;
}

}  // namespace nimscope
