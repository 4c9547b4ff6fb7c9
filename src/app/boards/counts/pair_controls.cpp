// Wythoff's pairs, as heaps and as a queen.
#include "app/boards/counts/stack_picker.h"

namespace nimscope {
namespace {

// A square of the queen's board is a move too, and she can be dragged there.
class PairPicker final : public StackPicker {
public:
    using StackPicker::StackPicker;

    void click(const Hit& hit) override {
        if (hit.part != Hit::Part::Spot) {
            StackPicker::click(hit);
        } else if (!view().boardLayout().find(hit.cell)->diagram->hasPieceOn(hit.spot)) {
            match().attempt(moveAt(hit));
        }
    }

    void hover(const Hit& hit) override {
        StackPicker::hover(hit);
        if (hit.part == Hit::Part::Spot && legal().contains(moveAt(hit))) {
            show(moveAt(hit));
        }
    }

    void drag(const Hit& from, const Hit& to) override {
        from.part == Hit::Part::Spot ? hover(to.cell == from.cell ? to : Hit()) : StackPicker::drag(from, to);
    }

    void drop(const Hit& from, const Hit& to) override {
        if (from.part != Hit::Part::Spot) {
            StackPicker::drop(from, to);
        } else if (to.part == Hit::Part::Spot && to.cell == from.cell) {
            click(to);
        }
    }

private:
    [[nodiscard]] SumMove moveAt(const Hit& hit) const {
        return {hit.cell.component, view().boardLayout().find(hit.cell)->diagram->moveAt(hit.spot)};
    }
};

// A click on a square, or a drag to it, puts the queen there.
class PairEditor final : public CountEditor {
public:
    using CountEditor::CountEditor;

    void click(const Hit& hit) override {
        if (hit.part != Hit::Part::Spot) {
            CountEditor::click(hit);
            return;
        }
        const std::array<Count, 2> counts = countsOfSquare(gameOf(hit.cell), hit.cell.cell, hit.spot);
        study().edit({CellEditor::tr("Move a piece")}, [&] {
            return withCount(withCount(study().position(), hit.cell, 0, counts[0]), hit.cell, 1, counts[1]);
        });
    }

    void drop(const Hit& from, const Hit& to) override {
        from.part == Hit::Part::Spot&& to.part == Hit::Part::Spot ? click(to) : CountEditor::drop(from, to);
    }
};

}  // namespace

template <>
Controls makeControls<Pairs>() {
    return controlsOf<PairEditor, PairPicker>;
}

}  // namespace nimscope
