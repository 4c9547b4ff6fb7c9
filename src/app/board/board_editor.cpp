#include "app/board/board_editor.h"

#include "app/board/board_view.h"
#include "model/game/edits.h"

namespace nimscope {

void BoardEditor::setCount(CellRef cell, std::size_t counter, Count count, int gesture) {
    study_.edit({tr("Change a count"), gesture},
                [&] { return withCount(study_.position(), cell, counter, count); });
}

void BoardEditor::turnOver(CellRef coin) {
    study_.edit({tr("Turn a coin")}, [&] {
        return withCount(study_.position(), coin, 0, 1 - study_.position()[coin.component].count(coin.cell));
    });
}

void BoardEditor::step(CellRef cell, std::size_t counter, int steps, int gesture) {
    if (shapeOf(cell) == Shape::Turns) {
        setCount(cell, 0, steps > 0 ? 1 : 0, gesture);
    } else if (hasCounts(cell) || shapeOf(cell) == Shape::Grid) {
        const Wide count = Wide{study_.position()[cell.component].count(cell.cell, counter)} + steps;
        setCount(cell, counter, static_cast<Count>(std::max<Wide>(count, 0)), gesture);
    }
}

void BoardEditor::typeCount(CellRef cell, const QString& digits) {
    if (shapeOf(cell) == Shape::Turns) {
        turnOver(cell);
    } else if (hasCounts(cell) || shapeOf(cell) == Shape::Grid) {
        const std::size_t counter = view_.counter();
        const QString count = QString::number(study_.position()[cell.component].count(cell.cell, counter));
        view_.askForCount({.name = tr("count"),
                           .initial = digits.isEmpty() ? count : digits,
                           .selectAll = digits.isEmpty(),
                           .takenOnLeaving = true,
                           .take = [this, cell, counter](Count typed) { setCount(cell, counter, typed); }});
    }
}

void BoardEditor::insert(CellRef before) {
    if (hasCounts(before) && study_.edit({tr("Insert")}, [&] { return withNewCell(study_.position(), before); })) {
        study_.selectCell(before);
    }
}

void BoardEditor::remove(CellRef cell) {
    study_.edit({tr("Remove")}, [&] { return withoutCell(study_.position(), cell); });
}

void BoardEditor::click(const Hit& hit) {
    using enum Hit::Part;
    if (hit.part == Minus || hit.part == Plus) {
        step(hit.cell, hit.counter, hit.part == Plus ? 1 : -1);
    } else if (hit.part == Number || (hit.part == Card && shapeOf(hit.cell) == Shape::Turns)) {
        typeCount(hit.cell, {});
    } else if (hit.part == Spot && isDiagram(shapeOf(hit.cell))) {
        diagrams_.click(hit.cell, hit.spot);
    } else if (hit.part == Remove) {
        remove(hit.cell);
    } else if (hit.part == Append) {
        insert({hit.cell.component, hit.cell.cell + 1});
    }
}

bool BoardEditor::press(const QKeyEvent& key) {
    const CellRef cell = study_.selectedCell().value_or(view_.boardLayout().cells().front().cell);
    if (isDiagram(shapeOf(cell)) && key.key() != Qt::Key_Delete) {
        if (!study_.selectedCell() && !key.text().isEmpty()) {
            study_.selectCell(cell);
        }
        return diagrams_.press(cell, key.key());
    }
    std::function<void()> action;
    switch (key.key()) {
        case Qt::Key_Up:
        case Qt::Key_Plus:
            action = [&] { step(cell, view_.counter(), 1); };
            break;
        case Qt::Key_Down:
        case Qt::Key_Minus:
            action = [&] { step(cell, view_.counter(), -1); };
            break;
        case Qt::Key_Return:
        case Qt::Key_Enter:
        case Qt::Key_F2:
            action = [&] { typeCount(cell, {}); };
            break;
        case Qt::Key_Insert:
        case Qt::Key_I:
            action = [&] { insert(cell); };
            break;
        case Qt::Key_A:
            action = [&] { insert({cell.component, cell.cell + 1}); };
            break;
        case Qt::Key_Delete:
            action = [&] { remove(cell); };
            break;
        default:
            if (key.text().isEmpty() || !key.text().front().isDigit()) {
                return false;
            }
            action = [&] { typeCount(cell, key.text()); };
    }
    study_.selectCell(cell);
    action();
    return true;
}

bool BoardEditor::turnWheel(const Hit& hit, int notches) {
    if (hit.part == Hit::Part::Append ||
        (isDiagram(shapeOf(hit.cell)) && (hit.part == Hit::Part::Spot || hit.part == Hit::Part::Card))) {
        return false;
    }
    if (!sinceSpin_.isValid() || sinceSpin_.hasExpired(800) || hit.cell != spun_.cell ||
        hit.counter != spun_.counter) {
        spin_ = Edit::newGesture();
    }
    sinceSpin_.start();
    spun_ = hit;
    step(hit.cell, hit.counter, notches, spin_);
    return true;
}

void BoardEditor::fillMenu(QMenu& menu, CellRef cell) {
    if (isDiagram(shapeOf(cell))) {
        diagrams_.fillMenu(menu, cell);
    } else if (hasCounts(cell)) {
        menu.addAction(shapeOf(cell) == Shape::Turns ? tr("Turn a coin") : tr("Type a count"), Qt::Key_F2,
                       [this, cell] { typeCount(cell, {}); });
        menu.addAction(tr("Insert before"), Qt::Key_Insert, [this, cell] { insert(cell); });
        menu.addAction(tr("Add after"), Qt::Key_A, [this, cell] { insert({cell.component, cell.cell + 1}); });
    }
    menu.addAction(tr("Remove"), Qt::Key_Delete, [this, cell] { remove(cell); });
    menu.addAction(tr("Remove this whole game"), [this, cell] {
        study_.edit({tr("Remove a game")}, [&] { return withoutComponent(study_.position(), cell.component); });
    });
}

}  // namespace nimscope
