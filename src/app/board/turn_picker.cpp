// A move among coins: the rightmost first, then the others. It is played once it cannot grow, or when a
// coin of it is picked again.
#include "app/board/move_picker.h"

namespace nimscope {
namespace {

class TurnPicker final : public MovePicker {
public:
    using MovePicker::MovePicker;

    void pick(CellRef coin) override {
        if (!move_) {
            move_ = SumMove{coin.component, {coin.cell, 0, 0}};
        } else if (coin.component != move_->component || coin.cell > move_->move.cell) {
            emit match().study().announced(
                MovePicker::tr("The other coins must lie to the left of the first one picked."));
            return;
        } else if (turns(move_->move, coin.cell)) {
            finish();
            return;
        } else {
            Move& move = move_->move;
            move = {move.cell, std::max<Count>(move.a, coin.cell + 1), std::min<Count>(move.a, coin.cell + 1)};
        }
        if (!canGrow()) {
            finish();
        }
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
        const Move& move = move_->move;
        return {move_->component, {move.cell, move.a == 0 ? move.cell + 1 : move.a, move.cell + 1}};
    }

    [[nodiscard]] bool canGrow() const {
        const Move& move = move_->move;
        return move.a == 0
                   ? legal().countIn(move_->component, move.cell) > 1
                   : move.b == 0 && move.cell >= 2 && legal().contains({move_->component, {move.cell, 2, 1}});
    }

    void finish() {
        const SumMove move = legal().contains(asRun()) ? asRun() : *move_;
        move_.reset();
        match().attempt(move);
    }

    std::optional<SumMove> move_;
};

}  // namespace

std::unique_ptr<MovePicker> makeTurnPicker(Match& match, BoardView& view) {
    return std::make_unique<TurnPicker>(match, view);
}

}  // namespace nimscope
