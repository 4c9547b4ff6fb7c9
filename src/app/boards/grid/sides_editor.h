#pragma once

#include "app/boards/cell_editor.h"

namespace nimscope {

// The base of an editor of a rectangle of squares, whose two counts are its sides. Side 0 is the rows, and side 1
// the columns.
class SidesEditor : public CellEditor {
public:
    using CellEditor::CellEditor;
    using Sides = std::array<Count, 2>;

    void click(const Hit& hit) final {
        if (hit.part == Hit::Part::Spot) {
            change(hit.cell, hit.spot);
        } else if (hit.part == Hit::Part::Number) {
            askForCount(sidesOf(gameOf(hit.cell))[hit.counter], {},
                        [=, this](Count typed) { resize(hit.cell, hit.counter, typed); });
        }
    }

    void step(CellRef cell, std::size_t side, int steps, int gesture) final {
        resize(cell, side, stepped(sidesOf(gameOf(cell))[side], steps), gesture);
    }

    [[nodiscard]] std::vector<Command> commandsAt(CellRef cell) final {
        return {{CellEditor::tr("Change this square"), Qt::Key_Return,
                 [=, this] { change(cell, view().keyboard().spot().value_or(0)); }},
                {CellEditor::tr("Type the number of rows"), Qt::Key_R, [=, this] { askForSide(cell, 0); }},
                {CellEditor::tr("Type the number of columns"), Qt::Key_C, [=, this] { askForSide(cell, 1); }}};
    }

protected:
    [[nodiscard]] virtual Sides sidesOf(const Component& game) const = 0;
    // These two may throw Error.
    [[nodiscard]] virtual State withSquareChanged(const Component& game, std::size_t spot) const = 0;
    [[nodiscard]] virtual State resized(const Component& game, Sides sides) const = 0;

private:
    void change(CellRef cell, std::size_t spot) {
        edit({CellEditor::tr("Change a square")}, cell,
             [&](const State& /*state*/) { return withSquareChanged(gameOf(cell), spot); });
    }

    void resize(CellRef cell, std::size_t side, Count length, int gesture = 0) {
        Sides sides = sidesOf(gameOf(cell));
        sides[side] = length;
        edit({CellEditor::tr("Resize a board"), gesture}, cell,
             [&](const State& /*state*/) { return resized(gameOf(cell), sides); });
    }

    void askForSide(CellRef cell, std::size_t side) {
        view().askForCount({.name = counterName(gameOf(cell), side), .initial = {}, .take = [=, this](Count typed) {
                                resize(cell, side, typed);
                            }});
    }
};

}  // namespace nimscope
