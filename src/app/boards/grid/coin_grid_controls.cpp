#include "app/boards/grid/grid_editor.h"
#include "app/boards/spot_picker.h"
#include "model/boards/grid/coin_grid.h"

namespace nimscope {
namespace {

// A head is picked first, and then the opposite corner. A drag may go either way.
class CornerPicker final : public SpotPicker {
public:
    using SpotPicker::SpotPicker;

    [[nodiscard]] bool isMidMove() const override { return picked_.has_value(); }

    void drag(const Hit& from, const Hit& to) override { dragged_ = moveOfDrag(from, to); }

    void drop(const Hit& from, const Hit& to) override {
        dragged_.reset();
        if (const std::optional<SumMove> move = moveOfDrag(from, to)) {
            picked_.reset();
            choose({*move});
        } else {
            click(from);
        }
    }

    void cancel() override {
        picked_.reset();
        dragged_.reset();
        SpotPicker::cancel();
    }

    void decorate(Scene& scene) const override {
        if (picked_) {
            scene.picked = picked_;
            scene.move.reset();
        }
        if (dragged_ && legal().contains(*dragged_)) {
            scene.move = dragged_;
        } else {
            SpotPicker::decorate(scene);
        }
    }

    [[nodiscard]] QString prompt(CellRef /*cell*/) const override {
        return picked_ ? MovePicker::tr("%1: pick a dotted coin as the opposite corner")
                       : MovePicker::tr("%1: pick a head with a dot as the lower right corner");
    }

protected:
    [[nodiscard]] std::vector<SumMove> movesAt(CellRef cell, std::size_t square) const override {
        const std::size_t head = picked_ && picked_->cell == cell ? picked_->spots.front() : square;
        return {{cell.component, moveOf(Corners{head, square})}};
    }

    // The picked head drops the move, and another head that is no corner for it starts a new one.
    void pickSpot(CellRef cell, std::size_t square) override {
        const SumMove move = movesAt(cell, square).front();
        const bool again = picked_ && cornersOf(move.move).head == square && picked_->cell == cell;
        picked_.reset();
        if (!legal().contains(move) && legal().contains({cell.component, moveOf(Corners{square, 0})})) {
            picked_ = again ? std::nullopt : std::optional(Scene::Picked{cell, {square}});
        } else {
            choose({move});
        }
    }

private:
    [[nodiscard]] std::optional<SumMove> moveOfDrag(const Hit& from, const Hit& to) const {
        if (from.part != Hit::Part::Spot || to.part != Hit::Part::Spot || to.cell != from.cell ||
            to.spot == from.spot) {
            return std::nullopt;
        }
        const std::size_t columns = GridView(*position()[from.cell.component].state).columns();
        const auto [top, bottom] = std::minmax({from.spot / columns, to.spot / columns});
        const auto [left, right] = std::minmax({from.spot % columns, to.spot % columns});
        return SumMove{from.cell.component, moveOf(Corners{(bottom * columns) + right, (top * columns) + left})};
    }

    std::optional<Scene::Picked> picked_;
    std::optional<SumMove> dragged_;
};

}  // namespace

template <>
Controls makeControls<CoinGrid>() {
    return controlsOf<GridEditor, CornerPicker>;
}

}  // namespace nimscope
