// A move among piles: the source, then the two targets.
#include "app/boards/counts/count_editor.h"

namespace nimscope {
namespace {

class PilePicker final : public MovePicker {
public:
    using MovePicker::MovePicker;

    void pick(CellRef pile) override {
        if (piles_.empty()) {
            if (legal().countIn(pile.component, pile.cell) > 0) {
                piles_ = {pile};
            } else {
                match().attempt(
                    {pile.component, moveOf(Sowing{pile.cell, pile.cell, pile.cell})});  // for the reason
            }
            return;
        }
        const CellRef source = piles_.front();
        if (pile == source) {
            piles_.clear();
        } else if (pile.component != source.component || pile.cell < source.cell) {
            match().attempt({source.component, moveOf(Sowing{source.cell, source.cell, source.cell})});
        } else if (piles_.size() == 1) {
            piles_.push_back(pile);
        } else {
            const std::size_t first = std::exchange(piles_, {}).back().cell;
            match().attempt({source.component,
                             moveOf(Sowing{source.cell, std::min(first, pile.cell), std::max(first, pile.cell)})});
        }
    }

    [[nodiscard]] bool holdsInput() const override { return !piles_.empty(); }
    void cancel() override { piles_.clear(); }

    void decorate(Scene& scene) const override {
        if (piles_.empty()) {
            return;
        }
        const CellRef source = piles_.front();
        scene.lit = {source};
        scene.isTarget = [source](CellRef cell) {
            return cell.component == source.component && cell.cell > source.cell;
        };
        scene.legal = nullptr;
        scene.halfMove = true;
        scene.move =
            piles_.size() == 1
                ? std::nullopt
                : std::optional(SumMove{source.component,
                                        moveOf(Sowing{source.cell, piles_.back().cell, piles_.back().cell})});
    }

    [[nodiscard]] QString prompt(CellRef /*pile*/) const override {
        if (piles_.empty()) {
            return MovePicker::tr("%1: pick a pile to take a stone from");
        }
        return piles_.size() == 1 ? MovePicker::tr("%1: pick a pile for the first new stone")
                                  : MovePicker::tr("%1: pick a pile for the second new stone");
    }

private:
    std::vector<CellRef> piles_;  // the source, then the first target
};

}  // namespace

template <>
Controls makeControls<Piles>() {
    return controlsOf<CountEditor, PilePicker>;
}

}  // namespace nimscope
