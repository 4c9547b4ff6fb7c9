// A move among coins: the rightmost first, then the others. It is played once it cannot grow, or when a
// coin of it is picked again.
#include "app/boards/counts/count_editor.h"

namespace nimscope {
namespace {

// A coin has no count to type, and is turned over instead.
class CoinEditor final : public CountEditor {
public:
    using CountEditor::CountEditor;

    void click(const Hit& hit) override {
        hit.part == Hit::Part::Card ? type(hit.cell, {}) : CountEditor::click(hit);
    }

    void step(CellRef coin, std::size_t /*counter*/, int steps, int gesture) override {
        set({CellEditor::tr("Change a count"), gesture}, coin, 0, steps > 0 ? 1 : 0);
    }

    [[nodiscard]] std::vector<Command> commandsAt(CellRef coin) override {
        std::vector<Command> commands = CountEditor::commandsAt(coin);
        commands.front().name = CellEditor::tr("Turn a coin");
        return commands;
    }

protected:
    void type(CellRef coin, const QString& /*digits*/) override {
        set({CellEditor::tr("Turn a coin")}, coin, 0, 1 - gameOf(coin).count(coin.cell));
    }
};

class TurnPicker final : public MovePicker {
public:
    using MovePicker::MovePicker;

    void pick(CellRef coin) override {
        if (!move_) {
            move_ = SumMove{coin.component, moveOf(Flip{coin.cell + 1})};
        } else if (coin.component != move_->component || coin.cell > move_->move.cell) {
            emit match().study().announced(
                MovePicker::tr("The other coins must lie to the left of the first one picked."));
            return;
        } else if (flipOf(move_->move).turns(coin.cell + 1)) {
            finish();
            return;
        } else {
            const Flip flip = flipOf(move_->move);
            move_->move = moveOf(Flip{flip.first, std::max<Count>(flip.second, coin.cell + 1),
                                      std::min<Count>(flip.second, coin.cell + 1)});
        }
        if (!canGrow()) {
            finish();
        }
    }

    // The rightmost coin comes first, whichever way the drag goes.
    void drop(const Hit& from, const Hit& to) override {
        const bool rightwards =
            to.part != Hit::Part::Nothing && to.cell.component == from.cell.component && to.cell > from.cell;
        rightwards && !move_ ? MovePicker::drop(to, from) : MovePicker::drop(from, to);
    }

    [[nodiscard]] bool holdsInput() const override { return move_.has_value(); }
    void cancel() override { move_.reset(); }

    void decorate(Scene& scene) const override {
        if (move_) {
            scene.move = move_;
            scene.halfMove = true;
            scene.isTarget = [last = cellOf(*move_)](CellRef coin) {
                return coin.component == last.component && coin.cell <= last.cell;
            };
        }
    }

    [[nodiscard]] QString prompt(CellRef /*coin*/) const override {
        if (!move_) {
            return MovePicker::tr("%1: pick the rightmost coin to turn, which shows heads");
        }
        return legal().contains(asRun())
                   ? MovePicker::tr("%1: pick the first coin of the run, or the same coin again")
                   : MovePicker::tr("%1: pick another coin to its left, or a picked one to finish");
    }

private:
    [[nodiscard]] SumMove asRun() const {
        const Flip flip = flipOf(move_->move);
        return {move_->component,
                moveOf(Flip{flip.first, flip.second == 0 ? flip.first : flip.second, flip.first})};
    }

    [[nodiscard]] bool canGrow() const {
        const Flip flip = flipOf(move_->move);
        return flip.second == 0 ? legal().countIn(move_->component, move_->move.cell) > 1
                                : flip.third == 0 && flip.first > 2 &&
                                      legal().contains({move_->component, moveOf(Flip{flip.first, 2, 1})});
    }

    void finish() {
        const SumMove move = legal().contains(asRun()) ? asRun() : *move_;
        move_.reset();
        match().attempt(move);
    }

    std::optional<SumMove> move_;
};

}  // namespace

template <>
Controls makeControls<Turns>() {
    return controlsOf<CoinEditor, TurnPicker>;
}

}  // namespace nimscope
