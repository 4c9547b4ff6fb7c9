#include "app/board/diagram_editor.h"

#include "app/board/board_view.h"
#include "figures/board/tree_spots.h"
#include "model/game/edits.h"
#include "model/game/tree.h"

namespace nimscope {

void DiagramEditor::click(CellRef cell, std::size_t spot) {
    const Component& game = study_.position()[cell.component];
    if (game.shape() == Shape::Grid) {
        study_.edit({tr("Change a square")},
                    [&] { return withNextPiece(study_.position(), cell.component, spot); });
    } else if (const TreeSpots spots(*game.state); spot < spots.edges()) {
        study_.edit({tr("Recolour an edge")},
                    [&] { return withNextColour(study_.position(), cell.component, spot); });
    } else {
        grow(cell, spots.edgeOf(spot));
    }
}

void DiagramEditor::grow(CellRef cell, std::optional<std::size_t> below) {
    const State& tree = *study_.position()[cell.component].state;
    const std::size_t grown = below ? endOfBranch(tree, *below) : tree.size();
    if (study_.edit({tr("Grow an edge")}, [&] { return withNewEdge(study_.position(), cell.component, below); })) {
        view_.setSpot(grown);
    }
}

void DiagramEditor::askForSide(CellRef cell, std::size_t side) {
    view_.askForCount(
        {.name = side == 0 ? tr("rows") : tr("columns"), .initial = {}, .take = [this, cell, side](Count typed) {
             study_.edit({tr("Resize a board")}, [&] { return withCount(study_.position(), cell, side, typed); });
         }});
}

std::vector<DiagramEditor::Command> DiagramEditor::commandsAt(CellRef cell) {
    const std::optional<std::size_t> spot = view_.spot();
    if (study_.position()[cell.component].shape() == Shape::Grid) {
        return {{tr("Change this square"), Qt::Key_Return, [=, this] { click(cell, spot.value_or(0)); }},
                {tr("Type the number of rows"), Qt::Key_R, [=, this] { askForSide(cell, 0); }},
                {tr("Type the number of columns"), Qt::Key_C, [=, this] { askForSide(cell, 1); }}};
    }
    std::vector<Command> commands{{tr("Grow an edge from the ground"), Qt::Key_G, [=, this] { grow(cell, {}); }}};
    if (spot) {
        commands.push_back({tr("Grow an edge from this one"), Qt::Key_A, [=, this] { grow(cell, spot); }});
        commands.push_back({tr("Recolour this edge"), Qt::Key_Return, [=, this] { click(cell, *spot); }});
        commands.push_back({tr("Remove this edge"), Qt::Key_Backspace, [=, this] {
                                study_.edit({tr("Remove an edge")}, [&] {
                                    return withoutBranch(study_.position(), cell.component, *spot);
                                });
                            }});
    }
    return commands;
}

bool DiagramEditor::press(CellRef cell, int key) {
    const std::vector<Command> commands = commandsAt(cell);
    const auto command = std::ranges::find(
        commands, key == Qt::Key_Enter || key == Qt::Key_Space ? Qt::Key_Return : key, &Command::key);
    if (command != commands.end()) {
        command->run();
    }
    return command != commands.end();
}

void DiagramEditor::fillMenu(QMenu& menu, CellRef cell) {
    for (const Command& command : commandsAt(cell)) {
        menu.addAction(command.name, command.key, command.run);
    }
}

}  // namespace nimscope
