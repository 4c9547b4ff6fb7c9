#pragma once

#include <QCoreApplication>

#include "app/board/board_input.h"
#include "document/study.h"

namespace nimscope {

class BoardView;

// The editing of grids and trees, spot by spot.
class DiagramEditor {
    Q_DECLARE_TR_FUNCTIONS(nimscope::DiagramEditor)

public:
    DiagramEditor(Study& study, BoardView& view) : study_(study), view_(view) {}

    void click(CellRef cell, std::size_t spot);
    // Returns whether it used the key.
    bool press(CellRef cell, int key);
    void fillMenu(QMenu& menu, CellRef cell);

private:
    struct Command {
        QString name;
        Qt::Key key;
        std::function<void()> run;
    };

    // What can be done at the keyboard's spot.
    [[nodiscard]] std::vector<Command> commandsAt(CellRef cell);
    void grow(CellRef cell, std::optional<std::size_t> below);
    void askForSide(CellRef cell, std::size_t side);

    Study& study_;
    BoardView& view_;
};

}  // namespace nimscope
