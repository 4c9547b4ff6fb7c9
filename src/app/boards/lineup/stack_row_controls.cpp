// Stairs, Moore's heaps and a heap of Fibonacci Nim.
#include "app/boards/board_controls.h"
#include "common/wording.h"
#include "figures/boards/counts/counters.h"

namespace nimscope {
namespace {

class StackRowEditor final : public CellEditor {
public:
    using CellEditor::CellEditor;

    void click(const Hit& hit) override {
        if (hit.part == Hit::Part::Number) {
            type(hit.cell, {});
        } else if (hit.part == Hit::Part::Append) {
            insert(hit.cell, hit.counter);
        }
    }

    // Carries one piece to another stack.
    void drop(const Hit& from, const Hit& to) override {
        if (from.piece && to.counter != from.counter && hasOnlyStacks(from.cell) && to.part == Hit::Part::Card) {
            edit({CellEditor::tr("Move a piece")}, from.cell, [&](State state) {
                --state[from.counter];
                return rowOf(from.cell).withCountSet(state, to.counter, state[to.counter] + 1);
            });
        }
    }

    void step(CellRef cell, std::size_t counter, int steps, int gesture) override {
        set(cell, counter, stepped((*gameOf(cell).state)[counter], steps), gesture);
    }

    [[nodiscard]] std::vector<Command> commandsAt(CellRef cell) override {
        const std::size_t at = view().keyboard().counter();
        std::vector<Command> commands{{CellEditor::tr("Type a count"), Qt::Key_F2, [=, this] { type(cell, {}); }}};
        if (hasOnlyStacks(cell)) {
            commands.push_back({CellEditor::tr("Insert before"), Qt::Key_Insert, [=, this] { insert(cell, at); }});
            commands.push_back({CellEditor::tr("Add after"), Qt::Key_A, [=, this] { insert(cell, at + 1); }});
        }
        if (hasOnlyStacks(cell) && gameOf(cell).state->size() > 1) {
            commands.push_back(
                {CellEditor::tr("Remove this count"), Qt::Key_Delete, [=, this] { erase(cell, at); }});
        }
        return commands;
    }

    [[nodiscard]] std::function<void()> actionOf(CellRef cell, const QKeyEvent& key) override {
        if (auto action = actionOnCount(cell, key, [=, this](const QString& digits) { type(cell, digits); })) {
            return action;
        }
        return key.key() == Qt::Key_Space ? [=, this] { type(cell, {}); } : CellEditor::actionOf(cell, key);
    }

private:
    [[nodiscard]] const StackRow& rowOf(CellRef cell) const { return gameOf(cell).boardAs<StackRow>(); }
    [[nodiscard]] bool hasOnlyStacks(CellRef cell) const {
        return rowOf(cell).stacksIn(*gameOf(cell).state) == gameOf(cell).state->size();
    }

    void set(CellRef cell, std::size_t counter, Count count, int gesture) {
        edit({CellEditor::tr("Change a count"), gesture}, cell,
             [&](const State& state) { return rowOf(cell).withCountSet(state, counter, count); });
    }

    void type(CellRef cell, const QString& digits) {
        const std::size_t counter = view().keyboard().counter();
        askForCount((*gameOf(cell).state)[counter], digits,
                    [=, this](Count typed) { set(cell, counter, typed, 0); });
    }

    void insert(CellRef cell, std::size_t before) {
        if (edit({CellEditor::tr("Insert")}, cell,
                 [&](const State& state) { return rowOf(cell).withNewStack(state, before); })) {
            view().keyboard().select(study().position().slotOf(cell), before);
        }
    }

    void erase(CellRef cell, std::size_t stack) {
        edit({CellEditor::tr("Remove")}, cell, [&](State state) {
            state.erase(state.begin() + static_cast<std::ptrdiff_t>(stack));
            return state;
        });
    }
};

// A click on a piece takes it and those above it. Where a move may have several stacks, it is played once it has
// as many as it can, or by Enter or the button on the card.
class StackRowPicker final : public MovePicker {
public:
    using MovePicker::MovePicker;

    void pick(CellRef cell) override { isBegunIn(cell) ? finish() : askForAmount(cell, {}); }

    void click(const Hit& hit) override {
        if (isBegunIn(hit.cell) && finishButton().contains(hit.at)) {
            finish();
        } else if (hit.piece) {
            const Count amount = amountAt(hit);
            take(hit.cell, hit.counter,
                 amount == takesIn(hit.cell)[hit.counter] && hasSeveral(hit.cell) ? 0 : amount);
        } else if (hit.part == Hit::Part::Number ||
                   (*position()[hit.cell.component].state)[hit.counter] > mostDrawn) {
            askForAmount(hit.cell, {});
        }
    }

    bool press(CellRef cell, const QKeyEvent& key) override {
        if (isDigit(key)) {
            askForAmount(cell, key.text());
            return true;
        }
        const std::size_t stack = keyboardStack(cell);
        const Count amount = stepped(takesIn(cell)[stack], key.key() == Qt::Key_Down ? 1 : -1);
        hovered_ = {};
        if (const State takes = withTake(cell, stack, amount); isNothing(takes) || moveBy(cell, takes)) {
            hold(cell, takes);
        }
        return true;
    }

    void hover(const Hit& hit) override { hovered_ = hit; }
    [[nodiscard]] bool isMidMove() const override { return begun_.has_value(); }

    void cancel() override {
        begun_.reset();
        hovered_ = {};
    }

    void decorate(Scene& scene) const override {
        std::optional<SumMove> move;
        if (hovered_.piece) {
            move = moveBy(hovered_.cell, withTake(hovered_.cell, hovered_.counter, amountAt(hovered_)));
        }
        if (!move && begun_) {
            move = moveBy(begun_->cell, begun_->takes);
        }
        if (move) {
            scene.move = move;
        }
    }

    void paintOver(Canvas& canvas, const Theme& theme) const override {
        if (const QRectF button = finishButton(); !button.isEmpty()) {
            canvas.box(button, button.height() / 2,
                       match().study().mover() == Player::Left ? theme.left : theme.right);
            canvas.text(button.center(), Qt::AlignHCenter, finishLabel(), theme.card, TextSize::Bold);
        }
    }

    [[nodiscard]] QString prompt(CellRef cell) const override {
        if (!hasSeveral(cell)) {
            return MovePicker::tr("%1: click a dot, or type how many to take");
        }
        return isBegunIn(cell) ? MovePicker::tr("%1: take from another heap too, or press Enter to end the move")
                               : MovePicker::tr("%1: click a dot in each heap to take from, or type how many");
    }

private:
    struct Begun {
        CellRef cell;
        State takes;
    };

    static bool isNothing(const State& takes) { return std::ranges::max(takes) == 0; }
    static QString finishLabel() { return MovePicker::tr("End the move"); }

    [[nodiscard]] const StackRow& rowOf(CellRef cell) const {
        return position()[cell.component].boardAs<StackRow>();
    }
    [[nodiscard]] const State& stateOf(CellRef cell) const { return *position()[cell.component].state; }
    [[nodiscard]] bool hasSeveral(CellRef cell) const { return rowOf(cell).mostStacksInMove() > 1; }
    [[nodiscard]] bool isBegunIn(CellRef cell) const { return begun_ && begun_->cell == cell; }
    [[nodiscard]] Count amountAt(const Hit& hit) const {
        return stateOf(hit.cell)[hit.counter] - hit.piece.value();
    }

    [[nodiscard]] std::size_t keyboardStack(CellRef cell) const {
        return std::min(view().keyboard().counter(), rowOf(cell).stacksIn(stateOf(cell)) - 1);
    }

    [[nodiscard]] State takesIn(CellRef cell) const {
        return begun_ && begun_->cell == cell ? begun_->takes : State(rowOf(cell).stacksIn(stateOf(cell)));
    }

    [[nodiscard]] State withTake(CellRef cell, std::size_t stack, Count amount) const {
        State takes = hasSeveral(cell) ? takesIn(cell) : State(takesIn(cell).size());
        takes[stack] = amount;
        return takes;
    }

    static std::size_t stacksWithSome(StateView counts) {
        return counts.size() - static_cast<std::size_t>(std::ranges::count(counts, Count{0}));
    }

    // Returns nothing unless it is legal.
    [[nodiscard]] std::optional<SumMove> moveBy(CellRef cell, const State& takes) const {
        if (legal().countIn(cell.component, cell.cell) == 0 ||
            stacksWithSome(takes) > rowOf(cell).mostStacksInMove() ||
            !std::equal(takes.begin(), takes.end(), stateOf(cell).begin(), std::less_equal())) {
            return std::nullopt;
        }
        const SumMove move{cell.component, rowOf(cell).moveTaking(stateOf(cell), takes)};
        return legal().contains(move) ? std::optional(move) : std::nullopt;
    }

    void hold(CellRef cell, const State& takes) {
        begun_.reset();
        if (!isNothing(takes)) {
            begun_ = {cell, takes};
        }
    }

    void take(CellRef cell, std::size_t stack, Count amount) {
        const State takes = withTake(cell, stack, amount);
        if (!hasSeveral(cell)) {
            begun_.reset();
            match().attempt({cell.component, rowOf(cell).moveTaking(stateOf(cell), takes)});
        } else if (isNothing(takes) || moveBy(cell, takes)) {
            hold(cell, takes);
            hovered_ = {};
            if (stacksWithSome(takes) == std::min(rowOf(cell).mostStacksInMove(), stacksWithSome(stateOf(cell)))) {
                finish();
            }
        } else if (const Count there = stateOf(cell)[stack]; amount > there) {
            emit match().study().announced(
                toQString(phrase("Illegal", "A move takes at least 1, and there are only %1.").with(there)));
        } else {
            match().attempt({cell.component, Move()});  // for the reason
        }
    }

    void finish() {
        const std::optional<Begun> begun = std::exchange(begun_, std::nullopt);
        if (const std::optional<SumMove> move = begun ? moveBy(begun->cell, begun->takes) : std::nullopt) {
            match().attempt(*move);
        }
    }

    void askForAmount(CellRef cell, const QString& digits) {
        view().askForCount({.name = MovePicker::tr("take"),
                            .initial = digits,
                            .take = [this, cell, stack = keyboardStack(cell)](Count typed) {
                                take(cell, stack, typed);
                                view().viewport()->update();
                            }});
    }

    // Empty unless a move of several stacks is begun, and in view.
    [[nodiscard]] QRectF finishButton() const {
        const CellBox* box = begun_ && hasSeveral(begun_->cell) ? view().boardLayout().find(begun_->cell) : nullptr;
        if (box == nullptr) {
            return {};
        }
        const Typeface typeface(view().font());
        QRectF button(0, 0, typeface.width(finishLabel(), TextSize::Bold) + (1.6 * typeface.em()),
                      1.45 * typeface.em());
        button.moveCenter({box->card.center().x(), box->card.top() + (0.75 * typeface.em())});
        return button;
    }

    std::optional<Begun> begun_;
    Hit hovered_;
};

}  // namespace

template <>
Controls makeControls<Stairs>() {
    return controlsOf<StackRowEditor, StackRowPicker>;
}

template <>
Controls makeControls<HeapGroup>() {
    return controlsOf<StackRowEditor, StackRowPicker>;
}

template <>
Controls makeControls<CappedHeap>() {
    return controlsOf<StackRowEditor, StackRowPicker>;
}

}  // namespace nimscope
