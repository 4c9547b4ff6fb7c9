// A cut in a cake: by a click on a line, by the arrow keys, or by typing the size of one part.
#include "app/boards/counts/count_editor.h"
#include "app/boards/spot_picker.h"

namespace nimscope {
namespace {

class CakePicker final : public SpotPicker {
public:
    using SpotPicker::SpotPicker;

    void pick(CellRef cake) override {
        if (stepped_ && cellOf(*stepped_) == cake) {
            match().attempt(SumMove(*stepped_));
        } else {
            askForPart(cake, {});
        }
    }

    void click(const Hit& hit) override {
        hit.part == Hit::Part::Number ? askForPart(hit.cell, {}) : SpotPicker::click(hit);
    }

    bool press(CellRef cake, const QKeyEvent& key) override {
        if (isDigit(key)) {
            askForPart(cake, key.text());
        } else {
            stepped_ = steppedMove(cake, stepped_, key.key() == Qt::Key_Down ? 1 : -1);
        }
        return true;
    }

    void hover(const Hit& hit) override {
        stepped_.reset();
        SpotPicker::hover(hit);
    }

    [[nodiscard]] bool isMidMove() const override { return stepped_.has_value(); }
    void cancel() override { hover({}); }
    void decorate(Scene& scene) const override {
        stepped_ ? void(scene.move = stepped_) : SpotPicker::decorate(scene);
    }

    [[nodiscard]] QString prompt(CellRef /*cake*/) const override {
        return MovePicker::tr("%1: click a line to cut along, or type the size of one part");
    }

private:
    // The cut is across the side that the mover's own cuts divide.
    void askForPart(CellRef cake, const QString& digits) {
        const Count side = sliceOf(legal().firstIn(cake.component, cake.cell).value_or(SumMove()).move).side;
        const Count length = position()[cake.component].count(cake.cell, side);
        view().askForCount(
            {.name = MovePicker::tr("one part"), .initial = digits, .take = [=, this](Count typed) {
                 match().attempt(
                     {cake.component,
                      moveOf(cake.cell, Slice{side, typed < length ? std::min(typed, length - typed) : 0})});
             }});
    }

    std::optional<SumMove> stepped_;
};

}  // namespace

template <>
Controls makeControls<Cakes>() {
    return controlsOf<CountEditor, CakePicker>;
}

}  // namespace nimscope
