// Bags, heaps and rows of pins.
#include "app/boards/counts/stack_picker.h"

namespace nimscope {
namespace {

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
class HeapPicker : public StackPicker {
public:
    using StackPicker::StackPicker;

    [[nodiscard]] QString prompt(CellRef cell) const override {
        if (!onlySplits(cell)) {
            return StackPicker::prompt(cell);
        }
        return hasNoDots(cell) ? MovePicker::tr("%1: type the size of one part")
                               : MovePicker::tr("%1: click a dot to split below it, or type the size of one part");
    }

protected:
    void askForAmount(CellRef cell, const QString& digits) override {
        onlySplits(cell) ? askForPart(cell, 0, digits) : StackPicker::askForAmount(cell, digits);
    }

    void take(CellRef cell, std::size_t stack, Count taken) override {
        allows(cell, {taken, 1}) || allows(cell, {taken, 1, 1}) ? askForPart(cell, taken, {})
                                                                : StackPicker::take(cell, stack, taken);
    }

    [[nodiscard]] std::vector<SumMove> takeFrom(CellRef cell, std::size_t /*stack*/, Count taken) const override {
        return {{cell.component, moveOf(cell.cell, Cut{taken})}};
    }

    [[nodiscard]] std::optional<SumMove> sweptRun(const Hit& from, const Hit& to) const override {
        const auto [first, last] = std::minmax(*from.piece, *to.piece);
        return SumMove{from.cell.component,
                       moveOf(from.cell.cell, Cut{last - first + 1, std::min(first, countAt(from) - last - 1)})};
    }

private:
    [[nodiscard]] bool allows(CellRef cell, Cut cut) const {
        return legal().contains({cell.component, moveOf(cell.cell, cut)});
    }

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
                 if (part > 0 && part + 2 <= rest && allows(cell, {taken, 1, 1})) {
                     askForSecondPart(cell, taken, part);
                     return;
                 }
                 match().attempt({cell.component,
                                  moveOf(cell.cell, Cut{taken, part > rest ? part : std::min(part, rest - part)})});
             }});
    }

    void askForSecondPart(CellRef cell, Count taken, Count first) {
        const Count rest = position()[cell.component].count(cell.cell) - taken - first;
        const bool optional = allows(cell, {taken, 1});
        view().askForCount(
            {.name = MovePicker::tr("second part"),
             .initial = {},
             .prompt =
                 (optional ? MovePicker::tr(
                                 "%1 are left. Type the size of a second part, or 0 to leave two heaps, then Enter")
                           : MovePicker::tr("%1 are left. Type the size of a second part, then Enter"))
                     .arg(rest),
             .take = [this, cell, taken, first, rest](Count second) {
                 // A part that is too large stays so, for the match to say what is wrong.
                 const Cut cut =
                     second > rest ? Cut{taken, second, first} : cutLeaving(taken, {first, second, rest - second});
                 match().attempt({cell.component, moveOf(cell.cell, cut)});
             }});
    }
};

// A click knocks down the fewest pins that the rules allow, from that one on.
class PinPicker final : public HeapPicker {
public:
    using HeapPicker::HeapPicker;

    [[nodiscard]] QString prompt(CellRef cell) const override {
        return hasNoDots(cell) ? HeapPicker::prompt(cell) : MovePicker::tr("%1: click a pin, or drag across two");
    }

protected:
    [[nodiscard]] std::vector<SumMove> movesAt(const Hit& hit) const override {
        const std::vector<SumMove> runs = HeapPicker::movesAt(hit);
        const std::vector<SumMove> allowed = legalAmong(runs);
        return {allowed.empty() ? runs.front() : allowed.front()};
    }
};

}  // namespace

template <>
Controls makeControls<Pins>() {
    return controlsOf<CountEditor, PinPicker>;
}

template <>
Controls makeControls<Heaps>() {
    return controlsOf<CountEditor, HeapPicker>;
}

template <>
Controls makeControls<Bags>() {
    return controlsOf<CountEditor, BagPicker>;
}

}  // namespace nimscope
