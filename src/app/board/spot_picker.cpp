// A move in a diagram. One pick is enough, unless a piece has several moves: then its target is picked too.
#include "app/board/board_view.h"
#include "app/board/move_picker.h"

namespace nimscope {
namespace {

class SpotPicker final : public MovePicker {
public:
    using MovePicker::MovePicker;

    void pick(CellRef cell) override {
        if (shapeOf(cell) == Shape::Cakes && stepped_ && cellOf(*stepped_) == cell) {
            match().attempt(SumMove(*stepped_));
        } else if (shapeOf(cell) == Shape::Cakes) {
            askForNumber(cell, {});
        } else if (const std::optional<std::size_t> spot = view().spot()) {
            pickSpot(cell, *spot);
        }
    }

    void click(const Hit& hit) override {
        if (hit.part == Hit::Part::Spot) {
            pickSpot(hit.cell, hit.spot);
        } else if (shapeOf(hit.cell) == Shape::Cakes && hit.part == Hit::Part::Number) {
            askForNumber(hit.cell, {});
        } else {
            cancel();
        }
    }

    bool press(CellRef cell, const QKeyEvent& key) override {
        if (isDigit(key) && (shapeOf(cell) == Shape::Cakes || shapeOf(cell) == Shape::Tree)) {
            askForNumber(cell, key.text());
        } else if (!isDigit(key) && shapeOf(cell) == Shape::Cakes) {
            stepped_ = steppedMove(cell, stepped_, key.key() == Qt::Key_Down ? 1 : -1);
        }
        return true;
    }

    void hover(const Hit& hit) override {
        hovered_.reset();
        stepped_.reset();
        if (hit.part == Hit::Part::Spot) {
            hovered_.emplace(hit.cell, hit.spot);
        }
    }

    [[nodiscard]] bool holdsInput() const override { return held_.has_value(); }
    [[nodiscard]] bool isMidMove() const override { return held_ || stepped_; }

    void cancel() override {
        held_.reset();
        hovered_.reset();
        stepped_.reset();
    }

    void decorate(Scene& scene) const override {
        if (held_) {
            scene.spot = held_;
            scene.move.reset();
        } else if (stepped_) {
            scene.move = stepped_;
        } else if (hovered_) {
            if (const std::vector<SumMove> moves = legalAmong(movesAt(hovered_->first, hovered_->second));
                moves.size() == 1) {
                scene.move = moves.front();
                scene.spot = shapeOf(hovered_->first) == Shape::Cakes ? hovered_ : std::nullopt;
            }
        }
    }

    [[nodiscard]] QString prompt(CellRef cell) const override {
        if (held_) {
            return MovePicker::tr("%1: pick one of the dotted squares");
        }
        if (shapeOf(cell) == Shape::Grid) {
            return MovePicker::tr("%1: pick a square with a dot");
        }
        return shapeOf(cell) == Shape::Tree
                   ? MovePicker::tr("%1: click an edge to cut, or type its number")
                   : MovePicker::tr("%1: click a line to cut along, or type the size of one part");
    }

private:
    [[nodiscard]] std::vector<SumMove> movesAt(CellRef cell, std::size_t spot) const {
        std::vector<SumMove> moves;
        const CellBox* box = view().boardLayout().find(cell);
        const auto isLegal = [&](const Move& move) { return legal().contains({cell.component, move}); };
        for (const Move& move : box != nullptr ? box->diagram->movesAt(spot, isLegal) : std::vector<Move>()) {
            moves.push_back({cell.component, move});
        }
        return moves;
    }

    void pickSpot(CellRef cell, std::size_t spot) {
        const auto held = std::exchange(held_, std::nullopt);
        if (held && held->first == cell && legal().contains({cell.component, {0, held->second, spot}})) {
            match().attempt({cell.component, {0, held->second, spot}});
            return;
        }
        const std::vector<SumMove> moves = movesAt(cell, spot);
        const std::vector<SumMove> allowed = legalAmong(moves);
        if (held == std::pair(cell, spot) || moves.empty()) {
            return;
        }
        if (allowed.size() > 1 && allowed.front().move.a == spot) {
            held_.emplace(cell, spot);
        } else {
            choose(moves);
        }
    }

    void askForNumber(CellRef cell, const QString& digits) {
        const Component game = position()[cell.component];
        const bool tree = game.shape() == Shape::Tree;
        const Count side = game.roleOf(match().study().mover()) == Player::Left ? 1 : 0;
        view().askForCount(
            {.name = tree ? MovePicker::tr("edge") : MovePicker::tr("one part"),
             .initial = digits,
             .take = [=, this](Count typed) {
                 const Count length = tree ? 0 : game.count(cell.cell, side);
                 match().attempt(
                     {cell.component,
                      tree ? Move{0, 0, typed - 1}
                           : Move{cell.cell, side, typed < length ? std::min(typed, length - typed) : 0}});
             }});
    }

    std::optional<std::pair<CellRef, std::size_t>> held_;
    std::optional<std::pair<CellRef, std::size_t>> hovered_;
    std::optional<SumMove> stepped_;  // in a cake, by the arrow keys
};

}  // namespace

std::unique_ptr<MovePicker> makeSpotPicker(Match& match, BoardView& view) {
    return std::make_unique<SpotPicker>(match, view);
}

}  // namespace nimscope
