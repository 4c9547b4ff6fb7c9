#pragma once

#include <QCoreApplication>
#include <QElapsedTimer>

#include "app/board/diagram_editor.h"
#include "document/study.h"

namespace nimscope {

class BoardView;

// The board as an editor: counts change, and cells come and go.
class BoardEditor final : public BoardInput {
    Q_DECLARE_TR_FUNCTIONS(nimscope::BoardEditor)

public:
    BoardEditor(Study& study, BoardView& view) : study_(study), view_(view), diagrams_(study, view) {}

    void click(const Hit& hit) override;
    bool press(const QKeyEvent& key) override;
    bool turnWheel(const Hit& hit, int notches) override;
    void fillMenu(QMenu& menu, CellRef cell) override;

private:
    [[nodiscard]] Shape shapeOf(CellRef cell) const { return study_.position()[cell.component].shape(); }
    [[nodiscard]] bool hasCounts(CellRef cell) const { return countsPerCell(shapeOf(cell)) > 0; }
    void turnOver(CellRef coin);
    void setCount(CellRef cell, std::size_t counter, Count count, int gesture = 0);
    void step(CellRef cell, std::size_t counter, int steps, int gesture = 0);
    // Empty `digits` start from the count as it is.
    void typeCount(CellRef cell, const QString& digits);
    void insert(CellRef before);
    void remove(CellRef cell);

    Study& study_;
    BoardView& view_;
    DiagramEditor diagrams_;
    // One spin of the wheel over one count undoes as one step.
    int spin_ = 0;
    Hit spun_;
    QElapsedTimer sinceSpin_;
};

}  // namespace nimscope
