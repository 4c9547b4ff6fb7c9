#include "app/boards/move_picker.h"

#include "app/boards/board_view.h"
#include "common/wording.h"
#include "model/notation/notation.h"

namespace nimscope {

const SumMoveSet& MovePicker::legal() const {
    static const SumMoveSet none;
    const Study& study = match_.study();
    return study.analysis() ? study.analysis()->legal(study.mover()) : none;
}

std::vector<SumMove> MovePicker::legalAmong(std::vector<SumMove> moves) const {
    std::erase_if(moves, [this](const SumMove& move) { return !legal().contains(move); });
    return moves;
}

std::optional<SumMove> MovePicker::steppedMove(CellRef cell, const std::optional<SumMove>& shown, int steps) const {
    const std::optional<SumMove> first = legal().firstIn(cell.component, cell.cell);
    if (!first) {
        return std::nullopt;
    }
    const MoveCount start = *legal().indexOf(*first);
    const std::optional<MoveCount> now = shown && cellOf(*shown) == cell ? legal().indexOf(*shown) : std::nullopt;
    const MoveCount next =
        std::min(now.value_or(start - 1) + steps, start + legal().countIn(cell.component, cell.cell) - 1);
    return next < start ? std::nullopt : std::optional(legal().at(next));
}

void MovePicker::choose(std::vector<SumMove> moves) const {
    const SumMove first = moves.front();
    moves = legalAmong(std::move(moves));
    if (moves.size() < 2) {
        match_.attempt(moves.empty() ? first : moves.front());
        return;
    }
    auto* menu = new QMenu(&view_);
    menu->setObjectName("moveMenu");
    for (const SumMove& move : moves) {
        menu->addAction(toQString(describe(position(), move)).replace('&', "&&"),
                        [&match = match_, move] { match.attempt(move); });
    }
    QObject::connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    QObject::connect(&match_.study(), &Study::leavingPosition, menu, &QMenu::close);
    const CellBox* box = view_.boardLayout().find(cellOf(first));
    const QRect card = box != nullptr ? box->card.toRect() : view_.viewport()->rect();
    menu->popup(view_.viewport()->mapToGlobal(QPoint(card.right(), card.center().y())));
    menu->setActiveAction(menu->actions().constFirst());
}

}  // namespace nimscope
