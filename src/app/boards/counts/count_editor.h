#pragma once

#include "app/boards/board_controls.h"

namespace nimscope {

// Edits cells of counts: a count changes, and a cell is added.
class CountEditor : public CellEditor {
public:
    using CellEditor::CellEditor;

    void click(const Hit& hit) override {
        if (hit.part == Hit::Part::Number) {
            type(hit.cell, {});
        } else if (hit.part == Hit::Part::Append) {
            insert({hit.cell.component, hit.cell.cell + 1});
        }
    }

    // Carries one piece to another count.
    void drop(const Hit& from, const Hit& to) override {
        if (!from.piece) {
            click(from);
        } else if (to.part == Hit::Part::Card && (to.cell != from.cell || to.counter != from.counter)) {
            const Component& game = gameOf(from.cell);
            study().edit({CellEditor::tr("Move a piece")}, [&] {
                return withCount(withCount(study().position(), from.cell, from.counter,
                                           game.count(from.cell.cell, from.counter) - 1),
                                 to.cell, to.counter, game.count(to.cell.cell, to.counter) + 1);
            });
        }
    }

    void step(CellRef cell, std::size_t counter, int steps, int gesture) override {
        set({CellEditor::tr("Change a count"), gesture}, cell, counter,
            stepped(gameOf(cell).count(cell.cell, counter), steps));
    }

    [[nodiscard]] std::vector<Command> commandsAt(CellRef cell) override {
        return {{CellEditor::tr("Type a count"), Qt::Key_F2, [=, this] { type(cell, {}); }},
                {CellEditor::tr("Insert before"), Qt::Key_Insert, [=, this] { insert(cell); }},
                {CellEditor::tr("Add after"), Qt::Key_A, [=, this] { insert({cell.component, cell.cell + 1}); }}};
    }

    [[nodiscard]] std::function<void()> actionOf(CellRef cell, const QKeyEvent& key) override {
        if (auto action = actionOnCount(cell, key, [=, this](const QString& digits) { type(cell, digits); })) {
            return action;
        }
        return key.key() == Qt::Key_I ? [=, this] { insert(cell); } : CellEditor::actionOf(cell, key);
    }

protected:
    void set(const Edit& what, CellRef cell, std::size_t counter, Count count) {
        study().edit(what, [&] { return withCount(study().position(), cell, counter, count); });
    }

    virtual void type(CellRef cell, const QString& digits) {
        const std::size_t counter = view().keyboard().counter();
        askForCount(gameOf(cell).count(cell.cell, counter), digits,
                    [=, this](Count typed) { set({CellEditor::tr("Change a count")}, cell, counter, typed); });
    }

private:
    void insert(CellRef before) {
        if (study().edit({CellEditor::tr("Insert")}, [&] { return withNewCell(study().position(), before); })) {
            study().selectCell(before);
        }
    }
};

}  // namespace nimscope
