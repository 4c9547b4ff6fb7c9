#include "app/boards/move_picker.h"

#include "app/boards/board_view.h"
#include "common/wording.h"
#include "model/notation/notation.h"

namespace nimscope {
namespace {

// Each further page is a submenu, which is filled only when it opens.
void listMoves(QMenu* menu, Match& match, const std::shared_ptr<const std::vector<SumMove>>& moves,
               std::size_t first) {
    constexpr std::size_t pageSize = 20;
    const std::size_t end = std::min(first + pageSize, moves->size());
    for (const SumMove& move : std::span(*moves).subspan(first, end - first)) {
        menu->addAction(toQString(describe(match.study().position(), move)).replace('&', "&&"),
                        [&match, move] { match.attempt(move); });
    }
    if (end < moves->size()) {
        QMenu* more = menu->addMenu(MovePicker::tr("More moves"));
        QObject::connect(
            more, &QMenu::aboutToShow, more, [more, &match, moves, end] { listMoves(more, match, moves, end); },
            Qt::SingleShotConnection);
    }
}

}  // namespace

const SumMoveSet& MovePicker::legal() const {
    static const SumMoveSet none;
    const Study& study = match_.study();
    return study.findings() ? study.findings()->legal(study.mover()) : none;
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
    offer(std::move(moves));
}

void MovePicker::offer(std::vector<SumMove> moves, const QRectF& place) const {
    const CellBox* box = view_.boardLayout().find(cellOf(moves.front()));
    auto* menu = new QMenu(&view_);
    menu->setObjectName("moveMenu");
    listMoves(menu, match_, std::make_shared<const std::vector<SumMove>>(std::move(moves)), 0);
    QObject::connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    QObject::connect(&match_.study(), &Study::leavingPosition, menu, &QMenu::close);
    const QRect card = box != nullptr ? box->card.toRect() : view_.viewport()->rect();
    const QRect beside = place.isEmpty() ? card : place.toRect();
    menu->popup(view_.viewport()->mapToGlobal(QPoint(beside.right(), beside.center().y())));
    menu->setActiveAction(menu->actions().constFirst());
}

}  // namespace nimscope
