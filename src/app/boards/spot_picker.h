#pragma once

#include "app/boards/board_controls.h"

namespace nimscope {

// The base of a picker in a diagram. A pick of one spot plays the move that it means, and hovering shows it.
class SpotPicker : public MovePicker {
public:
    using MovePicker::MovePicker;

    void pick(CellRef cell) override {
        if (const std::optional<std::size_t> spot = view().keyboard().spot()) {
            pickSpot(cell, *spot);
        }
    }

    void click(const Hit& hit) override { hit.part == Hit::Part::Spot ? pickSpot(hit.cell, hit.spot) : cancel(); }
    bool press(CellRef /*cell*/, const QKeyEvent& /*key*/) override { return true; }
    void hover(const Hit& hit) override { hovered_ = hit; }
    void cancel() override { hovered_ = {}; }

    void decorate(Scene& scene) const override {
        if (hovered_.part == Hit::Part::Spot) {
            if (const std::vector<SumMove> moves = legalAmong(movesAt(hovered_.cell, hovered_.spot));
                moves.size() == 1) {
                scene.move = moves.front();
                scene.hoveredSpot = hovered_.spot;
            }
        }
    }

protected:
    // Returns the moves, legal or not, that a first pick of this spot could mean.
    [[nodiscard]] virtual std::vector<SumMove> movesAt(CellRef cell, std::size_t spot) const {
        const CellBox* box = view().boardLayout().find(cell);
        return {{cell.component, box != nullptr ? box->diagram->moveAt(spot) : Move()}};
    }

    virtual void pickSpot(CellRef cell, std::size_t spot) { choose(movesAt(cell, spot)); }

private:
    Hit hovered_;
};

}  // namespace nimscope
