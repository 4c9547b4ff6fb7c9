#include "app/board/board_player.h"

#include "app/board/board_view.h"
#include "common/wording.h"

namespace nimscope {

BoardPlayer::BoardPlayer(Match& match, BoardView& view) : match_(match), study_(match.study()), view_(view) {
    pickers_[Shape::Piles] = makePilePicker(match, view);
    pickers_[Shape::Heaps] = makeStackPicker(match, view);
    pickers_[Shape::Turns] = makeTurnPicker(match, view);
    pickers_[Shape::Grid] = makeSpotPicker(match, view);
    pickers_[Shape::Tuple1] = makeListPicker(match, view);
    pickers_[Shape::Token] = makeTokenPicker(match, view);
}

MovePicker& BoardPlayer::pickerFor(CellRef cell) const {
    for (const auto& [shape, picker] : pickers_) {
        if (picker->holdsInput()) {
            return *picker;
        }
    }
    const Shape shape = study_.position()[cell.component].shape();
    if (isTuple(shape)) {
        return *pickers_.at(Shape::Tuple1);
    }
    if (shape == Shape::Tree || shape == Shape::Cakes) {
        return *pickers_.at(Shape::Grid);
    }
    return *pickers_.at(pickers_.contains(shape) ? shape : Shape::Heaps);
}

bool BoardPlayer::isMidMove() const {
    return std::ranges::any_of(pickers_, [](const auto& entry) { return entry.second->isMidMove(); });
}

void BoardPlayer::cancel() {
    for (const auto& [shape, picker] : pickers_) {
        picker->cancel();
    }
}

void BoardPlayer::hover(const Hit& hit) {
    for (const auto& [shape, picker] : pickers_) {
        picker->hover(hit);
    }
}

void BoardPlayer::click(const Hit& hit) { pickerFor(hit.cell).click(hit); }

bool BoardPlayer::press(const QKeyEvent& key) {
    const CellRef cell = study_.selectedCell().value_or(view_.boardLayout().cells().front().cell);
    const bool enter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.key() == Qt::Key_Space;
    if (!enter && !isDigit(key) && key.key() != Qt::Key_Down && key.key() != Qt::Key_Up) {
        return false;
    }
    study_.selectCell(cell);
    if (enter) {
        pickerFor(cell).pick(cell);
    }
    return enter || pickerFor(cell).press(cell, key);
}

void BoardPlayer::decorate(Scene& scene) const {
    const std::shared_ptr<const Analysis> analysis = study_.analysis();
    if (!analysis || match_.isEngineThinking() || study_.position().empty()) {
        return;
    }
    const Player mover = study_.mover();
    scene.isTarget = [analysis, mover](CellRef cell) {
        return analysis->legal(mover).countIn(cell.component, cell.cell) > 0;
    };
    scene.isLegal = [analysis, mover](const SumMove& move) { return analysis->legal(mover).contains(move); };
    if (const MovePicker& holder = pickerFor({}); holder.holdsInput()) {
        holder.decorate(scene);
        return;
    }
    for (const auto& [shape, picker] : pickers_) {
        picker->decorate(scene);
    }
}

QString BoardPlayer::prompt() const {
    if (study_.position().empty()) {
        return {};
    }
    const CellRef cell = study_.selectedCell().value_or(CellRef());
    return pickerFor(cell).prompt(cell).arg(toQString(nameOf(study_.mover())));
}

}  // namespace nimscope
