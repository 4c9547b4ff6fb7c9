#include "app/boards/board_cursor.h"

#include "app/boards/board_view.h"

namespace nimscope {
namespace {

// Returns nothing where every cell of the game has as many.
std::optional<std::size_t> countsIn(const Position& position, CellRef cell) {
    const Component& game = position[cell.component];
    const auto count = figureOf(game.board()).countsIn;
    return count != nullptr ? std::optional(count(game, cell.cell)) : std::nullopt;
}

}  // namespace

std::size_t BoardCursor::counter() const {
    const std::optional<CellRef>& cell = study_.selectedCell();
    if (const std::optional<std::size_t> counts = cell ? countsIn(study_.position(), *cell) : std::nullopt) {
        return std::min(counter_, std::max<std::size_t>(*counts, 1) - 1);
    }
    return cell && counter_ < study_.position()[cell->component].board().cells().counts.size() ? counter_ : 0;
}

std::optional<std::size_t> BoardCursor::spot() const {
    const CellBox* box = study_.selectedCell() ? view_.boardLayout().find(*study_.selectedCell()) : nullptr;
    if (box == nullptr || !box->figure->isWalked || box->diagram->spotCount() == 0) {
        return std::nullopt;
    }
    return std::min(spot_, box->diagram->spotCount() - 1);
}

void BoardCursor::setSpot(std::size_t spot) {
    spot_ = spot;
    view_.announceCurrentPart();
    view_.viewport()->update();
}

void BoardCursor::select(std::size_t slot, std::size_t counter) {
    counter_ = counter;
    study_.selectCell(study_.position().cellAt(slot));
    view_.announceCurrentPart();
}

void BoardCursor::follow(const Hit& hit, bool showsSpot) {
    showsSpot_ = showsSpot;
    if (hit.part == Hit::Part::Spot) {
        spot_ = hit.spot % std::max<std::size_t>(view_.boardLayout().find(hit.cell)->diagram->spotCount(), 1);
    }
    select(study_.position().slotOf(hit.cell), hit.counter);
}

// The first key only shows where the keyboard is. Left and Right lead on out of the diagram.
bool BoardCursor::navigateDiagram(int key, BoardInput& input) {
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    if (!sideways && key != Qt::Key_Up && key != Qt::Key_Down) {
        return false;
    }
    if (!study_.selectedCell() && view_.boardLayout().cells().front().figure->isWalked) {
        select(study_.position().slotOf(view_.boardLayout().cells().front().cell), 0);
    }
    const std::optional<std::size_t> at = spot();
    if (!at) {
        return false;
    }
    const std::optional<std::size_t> next =
        std::exchange(showsSpot_, true)
            ? view_.boardLayout().find(*study_.selectedCell())->diagram->neighbour(*at, key)
            : at;
    const std::size_t beside = study_.position().slotOf(*study_.selectedCell()) + (key == Qt::Key_Left ? -1 : 1);
    const bool leaves = !next && sideways && beside < study_.position().cellCount();
    setSpot(leaves ? 0 : next.value_or(*at));
    if (!leaves) {
        input.hover({Hit::Part::Spot, *study_.selectedCell(), 0, {}, spot_});
    }
    return !leaves;
}

bool BoardCursor::navigate(int key, BoardInput& input) {
    if (navigateDiagram(key, input)) {
        return true;
    }
    const Position& position = study_.position();
    const std::optional<CellRef>& cell = study_.selectedCell();
    const std::size_t last = position.cellCount() - 1;
    const std::size_t slot = cell ? position.slotOf(*cell) : 0;
    const auto lastCounter = [&](std::size_t at) -> std::size_t {
        const CellRef there = position.cellAt(at);
        const BoardKind& board = position[there.component].board();
        return std::max<std::size_t>(
                   figureOf(board).isWalked ? 0 : countsIn(position, there).value_or(board.width()), 1) -
               1;
    };
    counter_ = cell && lastCounter(slot) > 0 ? counter_ : 0;
    if (key == Qt::Key_End) {
        select(last, 0);
    } else if (key != Qt::Key_Home && key != Qt::Key_Left && key != Qt::Key_Right) {
        return false;
    } else if (key == Qt::Key_Home || !cell) {
        select(0, 0);
    } else if (key == Qt::Key_Right) {
        const bool stays = counter() < lastCounter(slot) || slot == last;
        select(stays ? slot : slot + 1, stays ? std::min(counter() + 1, lastCounter(slot)) : 0);
    } else {
        const bool stays = counter() > 0 || slot == 0;
        select(stays ? slot : slot - 1, stays ? std::max<std::size_t>(counter(), 1) - 1 : lastCounter(slot - 1));
    }
    return true;
}

}  // namespace nimscope
