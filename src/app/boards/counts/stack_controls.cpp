// A move in a stack of coins or counters: by a click on a piece, by the arrow keys, or by typing amounts.
#include "app/boards/counts/count_editor.h"
#include "figures/boards/counts/counters.h"

namespace nimscope {
namespace {

class StackPicker : public MovePicker {
public:
    using MovePicker::MovePicker;

    void pick(CellRef cell) override {
        if (shownIn(cell)) {
            match().attempt(SumMove(*shown_));
        } else {
            askForAmount(cell, {});
        }
    }

    void click(const Hit& hit) override {
        if (const std::optional<Count> piece = pieceAt(hit)) {
            choose(movesAt(hit, *piece));
        } else if (hit.part == Hit::Part::Number ||
                   position()[hit.cell.component].count(hit.cell.cell, hit.counter) > 8) {
            askForAmount(hit.cell, {});
        }
    }

    bool press(CellRef cell, const QKeyEvent& key) override {
        if (isDigit(key)) {
            askForAmount(cell, key.text());
        } else if (key.key() == Qt::Key_Down || key.key() == Qt::Key_Up) {
            const int steps = key.key() == Qt::Key_Down ? 1 : -1;
            belowCut_.reset();
            shown_ = steppedFrom(cell, steps);
        } else {
            return false;
        }
        return true;
    }

    void hover(const Hit& hit) override {
        shown_.reset();
        belowCut_ = pieceAt(hit);
        if (belowCut_) {
            const std::vector<SumMove> moves = movesAt(hit, *belowCut_);
            const auto move =
                std::ranges::find_if(moves, [this](const SumMove& one) { return legal().contains(one); });
            shown_ = move != moves.end() ? *move : moves.front();
        }
    }

    [[nodiscard]] bool isMidMove() const override { return shown_.has_value(); }
    void cancel() override { shown_.reset(); }

    void decorate(Scene& scene) const override {
        if (shown_) {
            scene.move = shown_;
            scene.belowCut = belowCut_;
        }
    }

    [[nodiscard]] QString prompt(CellRef /*cell*/) const override {
        return MovePicker::tr("%1: click a dot, or type how many to take");
    }

protected:
    // Returns the move on show, if Enter on this cell would play it.
    [[nodiscard]] virtual std::optional<SumMove> shownIn(CellRef cell) const {
        return shown_ && cellOf(*shown_) == cell ? shown_ : std::nullopt;
    }

    [[nodiscard]] virtual std::optional<SumMove> steppedFrom(CellRef cell, int steps) const {
        return steppedMove(cell, shown_, steps);
    }

    virtual void askForAmount(CellRef cell, const QString& digits) {
        view().askForCount(
            {.name = MovePicker::tr("take"),
             .initial = digits,
             .take = [this, cell, stack = view().keyboard().counter()](Count taken) { take(cell, stack, taken); }});
    }

    virtual void take(CellRef cell, std::size_t stack, Count taken) { choose(movesAt(cell, stack, 0, taken)); }

private:
    // Empty off the pieces, or where they are too many to draw.
    [[nodiscard]] std::optional<Count> pieceAt(const Hit& hit) const {
        const CellBox* box = hit.part == Hit::Part::Card ? view().boardLayout().find(hit.cell) : nullptr;
        if (box == nullptr) {
            return std::nullopt;
        }
        const CounterBox& counter = box->counters[hit.counter];
        const std::vector<QRectF> pieces = stackOf(counter, Typeface(view().font()).em());
        const auto piece =
            std::ranges::find_if(pieces, [&](const QRectF& outline) { return hit.at.y() >= outline.top() - 1; });
        return pieces.size() == counter.count && piece != pieces.end()
                   ? std::optional<Count>(piece - pieces.begin())
                   : std::nullopt;
    }

    [[nodiscard]] std::vector<SumMove> movesAt(CellRef cell, std::size_t stack, Count below, Count rest) const {
        std::vector<SumMove> moves;
        for (const Move& move :
             position()[cell.component].boardAs<Stacks>().movesAt(cell.cell, stack, below, rest)) {
            moves.push_back({cell.component, move});
        }
        return moves;
    }

    [[nodiscard]] std::vector<SumMove> movesAt(const Hit& hit, Count piece) const {
        return movesAt(hit.cell, hit.counter, piece,
                       position()[hit.cell.component].count(hit.cell.cell, hit.counter) - piece);
    }

    std::optional<SumMove> shown_;
    std::optional<Count> belowCut_;
};

// The keys act on one metal, and any amount can be tried, so that the rules can say what is wrong with it.
class BagPicker final : public StackPicker {
public:
    using StackPicker::StackPicker;

protected:
    [[nodiscard]] std::optional<SumMove> shownIn(CellRef cell) const override {
        const std::optional<SumMove> shown = StackPicker::shownIn(cell);
        return shown && takeOf(shown->move).stack == view().keyboard().counter() ? shown : std::nullopt;
    }

    [[nodiscard]] std::optional<SumMove> steppedFrom(CellRef cell, int steps) const override {
        const std::size_t metal = view().keyboard().counter();
        const Count amount = std::min(stepped(takeOf(shownIn(cell).value_or(SumMove()).move).amount, steps),
                                      position()[cell.component].count(cell.cell, metal));
        return amount == 0 ? std::nullopt
                           : std::optional(SumMove{cell.component, moveOf(cell.cell, Take{metal, amount})});
    }
};

// A move may split the heap as well.
class HeapPicker final : public StackPicker {
public:
    using StackPicker::StackPicker;

    [[nodiscard]] QString prompt(CellRef cell) const override {
        return onlySplits(cell) ? MovePicker::tr("%1: click a dot to split below it, or type the size of one part")
                                : StackPicker::prompt(cell);
    }

protected:
    void askForAmount(CellRef cell, const QString& digits) override {
        onlySplits(cell) ? askForPart(cell, 0, digits) : StackPicker::askForAmount(cell, digits);
    }

    void take(CellRef cell, std::size_t stack, Count taken) override {
        legal().contains({cell.component, moveOf(cell.cell, Cut{taken, 1})})
            ? askForPart(cell, taken, {})
            : StackPicker::take(cell, stack, taken);
    }

private:
    [[nodiscard]] bool onlySplits(CellRef cell) const {
        const std::optional<SumMove> first = legal().firstIn(cell.component, cell.cell);
        return first && cutOf(first->move).taken == 0 &&
               cutOf(legal().at(*legal().indexOf(*first) + legal().countIn(cell.component, cell.cell) - 1).move)
                       .taken == 0;
    }

    // Either part may be typed.
    void askForPart(CellRef cell, Count taken, const QString& digits) {
        const Count rest = position()[cell.component].count(cell.cell) - taken;
        view().askForCount(
            {.name = taken == 0 ? MovePicker::tr("one part") : MovePicker::tr("split off (0 for none)"),
             .initial = digits,
             .prompt =
                 MovePicker::tr("%1 are left. Type the size of one part, or 0 for no split, then Enter").arg(rest),
             .take = [this, cell, taken, rest](Count part) {
                 match().attempt({cell.component,
                                  moveOf(cell.cell, Cut{taken, part > rest ? part : std::min(part, rest - part)})});
             }});
    }
};

}  // namespace

template <>
Controls makeControls<Heaps>() {
    return controlsOf<CountEditor, HeapPicker>;
}

template <>
Controls makeControls<Bags>() {
    return controlsOf<CountEditor, BagPicker>;
}

template <>
Controls makeControls<Pairs>() {
    return controlsOf<CountEditor, StackPicker>;
}

}  // namespace nimscope
