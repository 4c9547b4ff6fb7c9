#include "app/board/board_player.h"

#include "app/board/board_view.h"
#include "common/wording.h"
#include "figures/board/counters.h"

namespace nimscope {

void BoardPlayer::cancel() {
    piles_.clear();
    take_.reset();
}

std::optional<SumMove> BoardPlayer::takeAt(const Hit& hit) const {
    const CellBox* box = hit.part == Hit::Part::Card ? view_.boardLayout().find(hit.cell) : nullptr;
    if (box == nullptr || box->shape == Shape::Piles || box->counters.empty()) {
        return std::nullopt;
    }
    const CounterBox& counter = box->counters[hit.counter];
    const std::vector<QRectF> pieces = piecesOf(counter, box->shape, Typeface(view_.font()).em());
    const auto piece =
        std::ranges::find_if(pieces, [&](const QRectF& outline) { return hit.at.y() >= outline.top() - 1; });
    if (pieces.size() != counter.count || piece == pieces.end()) {
        return std::nullopt;
    }
    return SumMove{hit.cell.component, {hit.cell.cell, hit.counter, static_cast<Count>(pieces.end() - piece)}};
}

void BoardPlayer::hover(const Hit& hit) { take_ = takeAt(hit); }

void BoardPlayer::click(const Hit& hit) {
    if (const std::optional<SumMove> take = takeAt(hit)) {
        piles_.clear();
        match_.attempt(*take);
    } else if (hit.part == Hit::Part::Number || shapeOf(hit.cell) == Shape::Piles ||
               shapeOf(hit.cell) == Shape::Token || !piles_.empty() ||
               study_.position()[hit.cell.component].count(hit.cell.cell, hit.counter) > 8) {
        pick(hit.cell);
    }
}

void BoardPlayer::pick(CellRef cell, const QString& digits) {
    if (!piles_.empty() || shapeOf(cell) == Shape::Piles) {
        pickPile(cell);
    } else if (shapeOf(cell) == Shape::Token) {
        pickToken(cell, digits);
    } else {
        const std::size_t counter = view_.counter();
        view_.askForCount(digits, false, [this, cell, counter](Count taken) {
            match_.attempt({cell.component, {cell.cell, counter, taken}});
        });
    }
}

void BoardPlayer::pickPile(CellRef pile) {
    take_.reset();
    if (piles_.empty()) {
        if (study_.analysis() && study_.analysis()->legal(study_.mover()).countIn(pile.component, pile.cell) > 0) {
            piles_ = {pile};
        } else {
            match_.attempt({pile.component, {pile.cell, pile.cell, pile.cell}});  // for the reason
        }
        return;
    }
    const CellRef source = piles_.front();
    if (pile == source) {
        piles_.clear();
    } else if (pile.component != source.component || pile.cell < source.cell) {
        match_.attempt({source.component, {source.cell, source.cell, source.cell}});
    } else if (piles_.size() == 1) {
        piles_.push_back(pile);
    } else {
        const std::size_t first = std::exchange(piles_, {}).back().cell;
        match_.attempt({source.component, {source.cell, std::min(first, pile.cell), std::max(first, pile.cell)}});
    }
}

void BoardPlayer::pickToken(CellRef token, const QString& digits) {
    const SumMoveSet legal = study_.analysis() ? study_.analysis()->legal(study_.mover()) : SumMoveSet();
    if (legal.countIn(token.component, 0) > 1) {
        view_.askForCount(digits, false,
                          [this, token](Count nimber) { match_.attempt({token.component, {0, 0, nimber}}); });
    } else {
        match_.attempt(legal.firstIn(token.component, 0).value_or(SumMove{token.component, {}}));
    }
}

void BoardPlayer::adjustTake(CellRef cell, int steps) {
    const SumMove none{cell.component, {cell.cell, view_.counter(), 0}};
    const bool same = take_ && cellOf(*take_) == cell && take_->move.a == none.move.a;
    const Wide amount = Wide{same ? take_->move.b : 0} + steps;
    take_ = none;
    take_->move.b = static_cast<Count>(
        std::clamp<Wide>(amount, 0, study_.position()[cell.component].count(cell.cell, view_.counter())));
    if (take_->move.b == 0) {
        take_.reset();
    }
}

bool BoardPlayer::press(const QKeyEvent& key) {
    const CellRef cell = study_.selectedCell().value_or(view_.boardLayout().cells().front().cell);
    const bool stack = piles_.empty() && (shapeOf(cell) == Shape::Bags || shapeOf(cell) == Shape::Heaps);
    const bool enter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.key() == Qt::Key_Space;
    const bool digit =
        !key.text().isEmpty() && key.text().front().isDigit() && piles_.empty() && shapeOf(cell) != Shape::Piles;
    const bool arrow = stack && (key.key() == Qt::Key_Down || key.key() == Qt::Key_Up);
    if (!enter && !digit && !arrow) {
        return false;
    }
    study_.selectCell(cell);
    if (arrow) {
        adjustTake(cell, key.key() == Qt::Key_Down ? 1 : -1);
    } else if (enter && stack && take_ && cellOf(*take_) == cell && take_->move.a == view_.counter()) {
        match_.attempt(SumMove(*take_));
    } else {
        pick(cell, digit ? key.text() : QString());
    }
    return true;
}

void BoardPlayer::decorate(Scene& scene) const {
    const std::shared_ptr<const Analysis> analysis = study_.analysis();
    if (!analysis || match_.isEngineThinking()) {
        return;
    }
    const Player mover = study_.mover();
    if (!piles_.empty()) {
        const CellRef source = piles_.front();
        scene.lit = {source};
        scene.isTarget = [source](CellRef cell) {
            return cell.component == source.component && cell.cell > source.cell;
        };
        scene.halfMove = true;
        scene.move =
            piles_.size() == 1
                ? std::nullopt
                : std::optional(SumMove{source.component, {source.cell, piles_.back().cell, piles_.back().cell}});
        return;
    }
    scene.isTarget = [analysis, mover](CellRef cell) {
        return analysis->legal(mover).countIn(cell.component, cell.cell) > 0;
    };
    scene.isLegal = [analysis, mover](const SumMove& move) { return analysis->legal(mover).contains(move); };
    scene.move = take_ ? take_ : scene.move;
}

QString BoardPlayer::prompt() const {
    const QString mover = toQString(nameOf(study_.mover()));
    if (!piles_.empty()) {
        return (piles_.size() == 1 ? tr("%1: pick a pile for the first new stone")
                                   : tr("%1: pick a pile for the second new stone"))
            .arg(mover);
    }
    const std::optional<CellRef>& selected = study_.selectedCell();
    switch (study_.position().empty() ? Shape::Token : shapeOf(selected.value_or(CellRef()))) {
        case Shape::Piles:
            return tr("%1: pick a pile to take a stone from").arg(mover);
        case Shape::Bags:
        case Shape::Heaps:
            return tr("%1: click a dot, or type how many to take").arg(mover);
        case Shape::Token:
            break;
    }
    return tr("%1: pick a value to move in").arg(mover);
}

}  // namespace nimscope
