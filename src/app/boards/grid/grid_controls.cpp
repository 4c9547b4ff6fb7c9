#include "app/boards/grid/grid_editor.h"
#include "app/boards/spot_picker.h"

namespace nimscope {
namespace {

// The squares of a move are picked in the order that the game gives, until only one move is left.
class GridPicker final : public SpotPicker {
public:
    using SpotPicker::SpotPicker;

    [[nodiscard]] bool isMidMove() const override { return picked_.has_value(); }

    void drag(const Hit& from, const Hit& to) override {
        if (from.part == Hit::Part::Spot && kindOf(from.cell).picksInMove() == 1) {
            pushed_ = pushOf(from, to);
        } else if (from.part == Hit::Part::Spot && !continues(from)) {
            const bool along = to.part == Hit::Part::Spot && to.cell == from.cell &&
                               !movesAfter(from.cell, {from.spot}, to.spot).empty();
            picked_ = {from.cell, along && kindOf(from.cell).laysPieces() ? Grid::Picks{from.spot, to.spot}
                                                                          : Grid::Picks{from.spot}};
        }
    }

    // A domino is drawn from either end. A piece that is dropped where it cannot go stays where it was.
    void drop(const Hit& from, const Hit& to) override {
        const bool onBoard = from.part == Hit::Part::Spot && to.part == Hit::Part::Spot && to.cell == from.cell;
        if (from.part == Hit::Part::Spot && kindOf(from.cell).picksInMove() == 1) {
            pushed_.reset();
            if (const std::optional<SumMove> push = pushOf(from, to)) {
                choose({*push});
            } else if (onBoard && to.spot == from.spot) {
                pickSpot(from.cell, from.spot);
            }
            return;
        }
        if (onBoard && continues(from)) {
            if (!movesAfter(from.cell, picked_->spots, to.spot).empty()) {
                pickSpot(from.cell, to.spot);
            }
            return;
        }
        picked_.reset();
        if (!onBoard) {
            return;
        }
        const bool backwards = kindOf(from.cell).laysPieces() && to.spot < from.spot;
        const auto [first, second] = backwards ? std::pair(to.spot, from.spot) : std::pair(from.spot, to.spot);
        if (first == second) {
            pickSpot(from.cell, first);
        } else if (movesAfter(from.cell, {first}, second).empty()) {
            choose(SpotPicker::movesAt(from.cell, from.spot));  // for the reason
        } else {
            picked_ = {from.cell, {first}};
            pickSpot(from.cell, second);
        }
    }

    void cancel() override {
        picked_.reset();
        pushed_.reset();
        SpotPicker::cancel();
    }

    void decorate(Scene& scene) const override {
        if (picked_) {
            scene.picked = picked_;
            scene.move.reset();
        } else if (pushed_ && legal().contains(*pushed_)) {
            scene.move = pushed_;
        } else {
            SpotPicker::decorate(scene);
        }
    }

    [[nodiscard]] QString prompt(CellRef cell) const override {
        if (!picked_ && kindOf(cell).topplesPieces()) {
            return MovePicker::tr("%1: pick a domino with a dot, or drag it to one side");
        }
        if (picked_ && continues({.cell = picked_->cell, .at = {}})) {
            return MovePicker::tr("%1: pick a dotted square to shoot the arrow at");
        }
        return picked_ ? MovePicker::tr("%1: pick one of the dotted squares")
                       : MovePicker::tr("%1: pick a square with a dot");
    }

protected:
    // A square at which no move starts stands for those that have it as their second pick.
    [[nodiscard]] std::vector<SumMove> movesAt(CellRef cell, std::size_t square) const override {
        std::vector<SumMove> moves = movesAfter(cell, {}, square);
        if (moves.empty()) {
            moves = legal().allIn(cell);
            std::erase_if(moves, [&](const SumMove& move) {
                const Grid::Picks picks = kindOf(cell).picksOf(move.move);
                return picks.size() < 2 || picks[1] != square;
            });
        }
        return moves.empty() ? SpotPicker::movesAt(cell, square) : moves;
    }

    void pickSpot(CellRef cell, std::size_t square) override {
        const std::optional<Scene::Picked> held = std::exchange(picked_, std::nullopt);
        Grid::Picks begun = held && held->cell == cell ? held->spots : Grid::Picks();
        if (!begun.empty() && movesAfter(cell, begun, square).empty()) {
            // A picked square drops the move, and any other starts a new one.
            if (std::ranges::find(begun, square) != begun.end()) {
                return;
            }
            begun.clear();
        }
        const std::vector<SumMove> moves = movesAfter(cell, begun, square);
        if (moves.size() > 1 && kindOf(cell).picksInMove() == 1) {
            // The square leaves a choice, of a direction or of a colour.
            const CellBox* box = view().boardLayout().find(cell);
            offer(moves, box != nullptr ? box->diagram->areaOf(square) : QRectF());
        } else if (moves.size() > 1) {
            begun.push_back(square);
            picked_ = {cell, std::move(begun)};
        } else {
            choose(moves.empty() ? movesAt(cell, square) : moves);
        }
    }

private:
    // Returns the move, legal or not, of a drag that pushes a standing domino sideways.
    [[nodiscard]] std::optional<SumMove> pushOf(const Hit& from, const Hit& to) const {
        const QPointF along = to.at - from.at;
        if (!kindOf(from.cell).topplesPieces() || std::abs(along.x()) <= std::abs(along.y())) {
            return std::nullopt;
        }
        return SumMove{from.cell.component, toppling(from.spot, along.x() < 0 ? -1 : 1)};
    }

    // Whether the hit is on a piece that has moved already, and has an arrow to shoot.
    [[nodiscard]] bool continues(const Hit& hit) const {
        return picked_ && picked_->cell == hit.cell && picked_->spots.size() > 1 && !kindOf(hit.cell).laysPieces();
    }

    [[nodiscard]] const Grid& kindOf(CellRef cell) const { return position()[cell.component].boardAs<Grid>(); }

    [[nodiscard]] std::vector<SumMove> movesAfter(CellRef cell, const Grid::Picks& begun,
                                                  std::size_t square) const {
        return kindOf(cell).byNextPick(legal().allIn(cell), begun)[square];
    }

    std::optional<Scene::Picked> picked_;
    std::optional<SumMove> pushed_;
};

}  // namespace

template <>
Controls makeControls<Grid>() {
    return controlsOf<GridEditor, GridPicker>;
}

}  // namespace nimscope
