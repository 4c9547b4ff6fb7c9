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
    // The cut is across the side that the mover's own cuts divide. In the impartial version that may be either.
    void askForPart(CellRef cake, const QString& digits) {
        const Count side = sliceOf(legal().firstIn(cake.component, cake.cell).value_or(SumMove()).move).side;
        const auto cut = [cake, game = position()[cake.component]](Count across, Count part) {
            const Count length = game.count(cake.cell, across);
            return SumMove{cake.component,
                           moveOf(cake.cell, Slice{across, part < length ? std::min(part, length - part) : 0})};
        };
        view().askForCount({.name = MovePicker::tr("one part"), .initial = digits, .take = [=, this](Count typed) {
                                choose({cut(side, typed), cut(1 - side, typed)});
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
