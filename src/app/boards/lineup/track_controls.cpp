// A strip of coins, and Northcott's board.
#include "app/boards/board_controls.h"
#include "figures/boards/lineup/track_diagram.h"

namespace nimscope {
namespace {

// Null if the cell is out of view.
const TrackDiagram* diagramOf(BoardView& view, CellRef cell) {
    const CellBox* box = view.boardLayout().find(cell);
    return box != nullptr ? dynamic_cast<const TrackDiagram*>(box->diagram.get()) : nullptr;
}

// A piece is dragged along its row.
class TrackEditor : public CellEditor {
public:
    using CellEditor::CellEditor;

    void drop(const Hit& from, const Hit& to) override {
        const TrackDiagram* diagram = diagramOf(view(), from.cell);
        if (from.part != Hit::Part::Spot || to.part != Hit::Part::Spot || diagram == nullptr) {
            return;
        }
        if (const TrackDiagram::Place start = diagram->placeOf(from.spot); from.spot == to.spot) {
            click(from);
        } else if (diagram->hasPieceOn(from.spot)) {
            shift(from.cell, {start.row, start.first, diagram->placeOf(to.spot).first});
        }
    }

protected:
    void shift(CellRef cell, Hop hop) {
        edit({CellEditor::tr("Move a piece")}, cell,
             [&](const State& state) { return gameOf(cell).boardAs<Tracks>().withHop(state, hop); });
    }

    // Returns an action on the place that the keyboard is at when it runs.
    [[nodiscard]] std::function<void()> atKeyboard(CellRef cell,
                                                   std::function<void(TrackDiagram::Place)> act) const {
        return [this, cell, act = std::move(act)] {
            if (const TrackDiagram* diagram = diagramOf(view(), cell)) {
                act(diagram->placeOf(view().keyboard().spot().value_or(0)));
            }
        };
    }
};

// A click puts a coin on an empty cell, and takes one from any other.
class StripEditor final : public TrackEditor {
public:
    using TrackEditor::TrackEditor;

    void click(const Hit& hit) override {
        if (const TrackDiagram* diagram = diagramOf(view(), hit.cell);
            diagram != nullptr && hit.part == Hit::Part::Spot) {
            toggle(hit.cell, diagram->placeOf(hit.spot));
        }
    }

    [[nodiscard]] std::vector<Command> commandsAt(CellRef cell) override {
        return {{CellEditor::tr("Put or take a coin"), Qt::Key_Return,
                 atKeyboard(cell, [=, this](TrackDiagram::Place place) { toggle(cell, place); })},
                {CellEditor::tr("Add a coin here"), Qt::Key_A,
                 atKeyboard(cell, [=, this](TrackDiagram::Place place) { add(cell, place.first); })},
                {CellEditor::tr("Type the cell of this coin, or of a new one"), Qt::Key_F2,
                 atKeyboard(cell, [=, this](TrackDiagram::Place place) { type(cell, place, {}); })}};
    }

    [[nodiscard]] std::function<void()> actionOf(CellRef cell, const QKeyEvent& key) override {
        if (!isDigit(key)) {
            return CellEditor::actionOf(cell, key);
        }
        return atKeyboard(
            cell, [this, cell, digits = key.text()](TrackDiagram::Place place) { type(cell, place, digits); });
    }

private:
    [[nodiscard]] bool hasCoin(CellRef cell, TrackDiagram::Place place) const {
        return std::ranges::binary_search(*gameOf(cell).state, place.first);
    }

    void add(CellRef cell, Count at) {
        edit({CellEditor::tr("Add a coin")}, cell,
             [&](const State& coins) { return gameOf(cell).boardAs<Strip>().withCoin(coins, at); });
    }

    void toggle(CellRef cell, TrackDiagram::Place place) {
        if (hasCoin(cell, place)) {
            edit({CellEditor::tr("Remove")}, cell,
                 [&](const State& coins) { return Strip::withoutCoin(coins, place.first); });
        } else {
            place.isStretch() ? type(cell, place, {}) : add(cell, place.first);
        }
    }

    void type(CellRef cell, TrackDiagram::Place place, const QString& digits) {
        view().askForCount({.name = CellEditor::tr("cell"), .initial = digits, .take = [=, this](Count typed) {
                                hasCoin(cell, place) ? shift(cell, {0, place.first, typed}) : add(cell, typed);
                            }});
    }
};

// Side 0 is the rows, and side 1 the columns.
class LanesEditor final : public TrackEditor {
public:
    using TrackEditor::TrackEditor;

    void click(const Hit& hit) override {
        if (const TrackDiagram* diagram = diagramOf(view(), hit.cell);
            diagram != nullptr && hit.part == Hit::Part::Spot) {
            bring(hit.cell, diagram->placeOf(hit.spot), std::nullopt);
        } else if (hit.part == Hit::Part::Number) {
            askForCount(sizeOf(hit.cell)[hit.counter], {},
                        [=, this](Count typed) { resize(hit.cell, hit.counter, typed); });
        }
    }

    void step(CellRef cell, std::size_t side, int steps, int gesture) override {
        resize(cell, side, stepped(sizeOf(cell)[side], steps), gesture);
    }

    [[nodiscard]] std::vector<Command> commandsAt(CellRef cell) override {
        const auto bringing = [&](std::optional<Player> owner) {
            return atKeyboard(cell, [=, this](TrackDiagram::Place place) { bring(cell, place, owner); });
        };
        return {{CellEditor::tr("Bring the nearer checker here"), Qt::Key_Return, bringing(std::nullopt)},
                {CellEditor::tr("Bring Alice's checker here"), Qt::Key_X, bringing(Player::Left)},
                {CellEditor::tr("Bring Bob's checker here"), Qt::Key_O, bringing(Player::Right)},
                {CellEditor::tr("Type the number of rows"), Qt::Key_R, [=, this] { askForSide(cell, 0); }},
                {CellEditor::tr("Type the number of columns"), Qt::Key_C, [=, this] { askForSide(cell, 1); }}};
    }

private:
    [[nodiscard]] std::array<Count, 2> sizeOf(CellRef cell) const {
        return {GridView(*gameOf(cell).state).rows(), GridView(*gameOf(cell).state).columns()};
    }

    void bring(CellRef cell, TrackDiagram::Place place, std::optional<Player> owner) {
        const std::array columns = Lanes::columnsIn(GridView(*gameOf(cell).state), place.row);
        const auto distanceTo = [&](Count column) {
            return std::max(column, place.first) - std::min(column, place.first);
        };
        shift(cell, {place.row, owner ? columns[indexOf(*owner)] : std::ranges::min(columns, {}, distanceTo),
                     place.first});
    }

    void resize(CellRef cell, std::size_t side, Count length, int gesture = 0) {
        std::array size = sizeOf(cell);
        size[side] = length;
        edit({CellEditor::tr("Resize a board"), gesture}, cell,
             [&](const State& state) { return Lanes::resized(state, size[0], size[1]); });
    }

    void askForSide(CellRef cell, std::size_t side) {
        view().askForCount({.name = counterName(gameOf(cell), side), .initial = {}, .take = [=, this](Count typed) {
                                resize(cell, side, typed);
                            }});
    }
};

// A piece is picked and then its cell, which may be typed. A cell that just one piece can reach is enough.
class TrackPicker final : public MovePicker {
public:
    using MovePicker::MovePicker;

    void pick(CellRef cell) override {
        if (const std::optional<std::size_t> spot = view().keyboard().spot()) {
            pickSpot(cell, *spot);
        }
    }

    void click(const Hit& hit) override { hit.part == Hit::Part::Spot ? pickSpot(hit.cell, hit.spot) : cancel(); }

    void drag(const Hit& from, const Hit& to) override {
        if (from.part == Hit::Part::Spot && canMove(from.cell, from.spot)) {
            held_ = {from.cell, {from.spot}};
        }
        hovered_ = to;
    }

    void drop(const Hit& from, const Hit& to) override {
        if (from.part != Hit::Part::Spot || to.part != Hit::Part::Spot || to.cell != from.cell) {
            cancel();
        } else if (to.spot != from.spot) {
            slide(from.cell, from.spot, to.spot);
        }
    }

    bool press(CellRef cell, const QKeyEvent& key) override {
        const std::optional<std::size_t> from = heldIn(cell) ? heldIn(cell) : view().keyboard().spot();
        if (isDigit(key) && from && hasNumberedCells(cell)) {
            askForCell(cell, *from, key.text());
        }
        return true;
    }

    void hover(const Hit& hit) override { hovered_ = hit; }
    [[nodiscard]] bool isMidMove() const override { return held_.has_value(); }

    void cancel() override {
        held_.reset();
        hovered_ = {};
    }

    void decorate(Scene& scene) const override {
        if (held_) {
            scene.picked = held_;
            scene.move.reset();
        }
        if (hovered_.part == Hit::Part::Spot && (heldIn(hovered_.cell) || !canMove(hovered_.cell, hovered_.spot))) {
            if (const std::vector<SumMove> moves = movesTo(hovered_.cell, hovered_.spot); moves.size() == 1) {
                scene.move = moves.front();
            }
        }
    }

    [[nodiscard]] QString prompt(CellRef cell) const override {
        if (!hasNumberedCells(cell)) {
            return held_ ? MovePicker::tr("%1: pick one of the dotted squares")
                         : MovePicker::tr("%1: pick a checker with a dot, or drag it along its row");
        }
        return held_ ? MovePicker::tr("%1: pick a dotted cell, or type its number")
                     : MovePicker::tr("%1: pick a coin with a dot, or drag it to the left");
    }

private:
    [[nodiscard]] bool hasNumberedCells(CellRef cell) const {
        return position()[cell.component].board().cells().counts.empty();
    }

    [[nodiscard]] std::optional<std::size_t> heldIn(CellRef cell) const {
        return held_ && held_->cell == cell ? std::optional(held_->spots.front()) : std::nullopt;
    }

    [[nodiscard]] bool canMove(CellRef cell, std::size_t spot) const {
        const TrackDiagram* diagram = diagramOf(view(), cell);
        return diagram != nullptr && diagram->startsAny(legal(), cell.component, spot);
    }

    [[nodiscard]] SumMove moveBy(CellRef cell, TrackDiagram::Place from, Count to) const {
        const Component& game = position()[cell.component];
        return {cell.component, game.boardAs<Tracks>().moveBy(*game.state, {from.row, from.first, to})};
    }

    // Returns the legal moves to a spot, of the piece that is held if there is one.
    [[nodiscard]] std::vector<SumMove> movesTo(CellRef cell, std::size_t spot) const {
        std::vector<SumMove> moves;
        const TrackDiagram* diagram = diagramOf(view(), cell);
        for (std::size_t from = 0; diagram != nullptr && from < diagram->spotCount(); ++from) {
            const TrackDiagram::Place to = diagram->placeOf(spot);
            if (diagram->placeOf(from).row == to.row && !to.isStretch() && heldIn(cell).value_or(from) == from &&
                diagram->hasPieceOn(from)) {
                moves.push_back(moveBy(cell, diagram->placeOf(from), to.first));
            }
        }
        return legalAmong(std::move(moves));
    }

    void pickSpot(CellRef cell, std::size_t spot) {
        const std::vector<SumMove> moves = movesTo(cell, spot);
        const std::optional<std::size_t> from = heldIn(cell);
        const TrackDiagram* diagram = diagramOf(view(), cell);
        held_.reset();
        if (from == spot || diagram == nullptr) {
            return;
        }
        if (canMove(cell, spot) && (!from || moves.empty())) {
            held_ = {cell, {spot}};
        } else if (from) {
            slide(cell, *from, spot);
        } else {
            choose(moves.empty() ? std::vector<SumMove>{{cell.component, diagram->moveAt(spot)}} : moves);
        }
    }

    // A move that leaves its row stays where it is, for the match to say what is wrong.
    void slide(CellRef cell, std::size_t from, std::size_t to) {
        held_.reset();
        if (const TrackDiagram* diagram = diagramOf(view(), cell); diagram != nullptr) {
            const TrackDiagram::Place start = diagram->placeOf(from);
            const TrackDiagram::Place end = diagram->placeOf(to);
            end.isStretch()
                ? askForCell(cell, from, {})
                : void(match().attempt(moveBy(cell, start, end.row == start.row ? end.first : start.first)));
        }
    }

    void askForCell(CellRef cell, std::size_t from, const QString& digits) {
        if (const TrackDiagram* diagram = diagramOf(view(), cell)) {
            view().askForCount({.name = MovePicker::tr("to cell"),
                                .initial = digits,
                                .take = [this, cell, start = diagram->placeOf(from)](Count typed) {
                                    held_.reset();
                                    match().attempt(moveBy(cell, start, typed));
                                }});
        }
    }

    std::optional<Scene::Picked> held_;
    Hit hovered_;
};

}  // namespace

template <>
Controls makeControls<Strip>() {
    return controlsOf<StripEditor, TrackPicker>;
}

template <>
Controls makeControls<Lanes>() {
    return controlsOf<LanesEditor, TrackPicker>;
}

}  // namespace nimscope
