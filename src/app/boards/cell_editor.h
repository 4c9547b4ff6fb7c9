#pragma once

#include "app/boards/board_view.h"
#include "model/core/edits.h"

namespace nimscope {

// Edits the cells of one kind of board. BoardEditor removes cells, so this base serves a kind with nothing else to
// edit.
class CellEditor : public Interface {
    Q_DECLARE_TR_FUNCTIONS(nimscope::CellEditor)

public:
    // An entry of the context menu. Its key runs it too.
    struct Command {
        QString name;
        Qt::Key key;
        std::function<void()> run;
        Qt::KeyboardModifiers modifiers = {};
    };

    CellEditor(Study& study, BoardView& view) : study_(study), view_(view) {}

    // Handles a click on a card, a count, a spot, or the button that adds a cell.
    virtual void click(const Hit& /*hit*/) {}
    // Handles a drag from one place to another in the same game.
    virtual void drop(const Hit& from, const Hit& /*to*/) { click(from); }
    // These five are for an editor that shows what it is about to do. It may be hovered over any kind of cell.
    virtual void hover(const Hit& /*hit*/) {}
    virtual void drag(const Hit& /*from*/, const Hit& /*to*/) {}
    [[nodiscard]] virtual bool isMidEdit() const { return false; }
    virtual void cancel() {}
    virtual void paintOver(Canvas& /*canvas*/, const Theme& /*theme*/) const {}
    // Changes a count by − or +, or by the wheel. Steps of one gesture undo as one.
    virtual void step(CellRef /*cell*/, std::size_t /*counter*/, int /*steps*/, int /*gesture*/) {}
    // Returns what can be done where the keyboard is.
    [[nodiscard]] virtual std::vector<Command> commandsAt(CellRef /*cell*/) { return {}; }
    // See BoardInput::takesAsText().
    [[nodiscard]] virtual bool takesAsText(CellRef /*cell*/, const QKeyEvent& /*key*/) const { return false; }
    // Returns what a key does. Without an action for Delete, that removes the cell.
    // By default that is its command, where Enter and Space count as Return.
    [[nodiscard]] virtual std::function<void()> actionOf(CellRef cell, const QKeyEvent& key) {
        const std::vector<Command> commands = commandsAt(cell);
        const auto command = std::ranges::find(commands, isEnter(key) ? Qt::Key_Return : key.key(), &Command::key);
        return command != commands.end() ? command->run : nullptr;
    }

protected:
    [[nodiscard]] Study& study() const { return study_; }
    [[nodiscard]] BoardView& view() const { return view_; }
    [[nodiscard]] const Component& gameOf(CellRef cell) const { return study_.position()[cell.component]; }
    // Gives the cell's game the state that `change` makes of its present one. Returns whether that was done.
    bool edit(const Edit& what, CellRef cell, const std::function<State(const State&)>& change) const {
        return study_.edit(
            what, [&] { return withState(study_.position(), cell.component, change(*gameOf(cell).state)); });
    }
    // Returns what the key does to the count that the keyboard is at: step it, or begin to `type` over it.
    [[nodiscard]] std::function<void()> actionOnCount(CellRef cell, const QKeyEvent& key,
                                                      const std::function<void(const QString&)>& type) {
        const int code = key.key();
        if (const bool up = code == Qt::Key_Up || code == Qt::Key_Plus;
            up || code == Qt::Key_Down || code == Qt::Key_Minus) {
            return [=, this] { step(cell, view_.keyboard().counter(), up ? 1 : -1, 0); };
        }
        if (isDigit(key) || code == Qt::Key_Return || code == Qt::Key_Enter) {
            return [type, digits = isDigit(key) ? key.text() : QString()] { type(digits); };
        }
        return nullptr;
    }
    // Lets the user type over the selected count. Empty `digits` start from `count`.
    void askForCount(Count count, const QString& digits, std::function<void(Count)> take) const {
        view_.askForCount({.name = tr("count"),
                           .initial = digits.isEmpty() ? QString::number(count) : digits,
                           .selectAll = digits.isEmpty(),
                           .takenOnLeaving = true,
                           .take = std::move(take)});
    }

private:
    Study& study_;
    BoardView& view_;
};

// Returns the count that is so many steps on, but not below 0.
[[nodiscard]] inline Count stepped(Count count, int steps) {
    return static_cast<Count>(std::max<Wide>(Wide{count} + steps, 0));
}

}  // namespace nimscope
