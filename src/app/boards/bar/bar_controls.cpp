#include "app/boards/grid/sides_editor.h"
#include "app/boards/spot_picker.h"
#include "figures/boards/bar/bar_diagram.h"

namespace nimscope {
namespace {

class BarEditor final : public SidesEditor {
public:
    using SidesEditor::SidesEditor;

protected:
    [[nodiscard]] Sides sidesOf(const Component& game) const override {
        return {BarView(*game.state).rows(), BarView(*game.state).columns()};
    }

    // A square that is there is bitten off, and one that is eaten comes back.
    [[nodiscard]] State withSquareChanged(const Component& game, std::size_t spot) const override {
        const BarView bar(*game.state);
        const Bite square = DrawnBar(bar).squareOf(spot);
        return spot > 0 && square.column < bar.lengthOf(square.row) ? bitten(*game.state, square)
                                                                    : filledUpTo(*game.state, square);
    }

    // New rows are like the last one, and new columns too.
    [[nodiscard]] State resized(const Component& game, Sides sides) const override {
        const State whole = makeBar(sides[0], sides[1]);
        const State cut = bitten(bitten(*game.state, {sides[0], 0}), {0, sides[1]});
        const BarView bar(cut);
        return bar.isRectangle() ? whole
                                 : filledUpTo(filledUpTo(cut, {sides[0] - 1, bar.lengthOf(bar.rows() - 1) - 1}),
                                              {bar.heightOf(bar.columns() - 1) - 1, sides[1] - 1});
    }
};

class BitePicker final : public SpotPicker {
public:
    using SpotPicker::SpotPicker;

    [[nodiscard]] QString prompt(CellRef /*cell*/) const override {
        return MovePicker::tr("%1: pick a square to bite at");
    }
};

}  // namespace

template <>
Controls makeControls<Bar>() {
    return controlsOf<BarEditor, BitePicker>;
}

}  // namespace nimscope
