#include "document/study.h"

#include "common/wording.h"
#include "model/text/notation.h"

namespace nimscope {

Study::Study(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::gameChanged, this, &Study::follow);
    connect(&document, &Document::chaptersChanged, this, [this] {
        cell_.reset();
        follow();
    });
    connect(&task_, &BackgroundTask::cancelled, this, &Study::changed);
    follow();
}

void Study::follow() {
    if (cell_ && !position().contains(*cell_)) {
        const std::size_t slot = followed_.slotOf(*cell_);
        cell_ = position().empty() ? std::nullopt
                                   : std::optional(position().cellAt(std::min(slot, position().cellCount() - 1)));
    }
    if (analysis_ && followed_.isSameSnapshot(position())) {
        pickMove();
        emit changed();
        return;
    }
    followed_ = position();
    analyse();
}

void Study::analyse() {
    analysis_.reset();
    move_.reset();
    task_.run(
        isLight(position()), tr("Analysing the position"),
        [position = position()](const Job& job) { return std::make_shared<const Analysis>(position, job); },
        [this](std::shared_ptr<const Analysis> analysis) {
            analysis_ = std::move(analysis);
            pickMove();
            emit changed();
        },
        [this](const Error& error) {
            emit changed();
            emit refused(toQString(error.report()));
        });
    if (task_.busy()) {
        emit changed();
    }
}

void Study::pickMove() {
    const SumMoveSet& moves = analysis_->winning(mover());
    move_ = cell_ ? moves.firstIn(cell_->component, cell_->cell) : std::nullopt;
    if (!move_ && moves.count() > 0) {
        move_ = moves.at(0);
    }
}

void Study::selectCell(CellRef cell) {
    cell_ = cell;
    if (analysis_ && !(move_ && cellOf(*move_) == cell)) {
        if (const auto move = analysis_->winning(mover()).firstIn(cell.component, cell.cell)) {
            move_ = move;
        }
    }
    emit changed();
    emit selected(cell);
}

void Study::selectMove(const SumMove& move) {
    move_ = move;
    selectCell(cellOf(move));
}

bool Study::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        emit refused(tr("Nothing was changed: %1.").arg(toQString(error.report())));
        return false;
    }
}

bool Study::edit(const Edit& edit, const std::function<Position()>& change) {
    return attempt([&] {
        if (Position edited = change(); edited != position()) {
            document_.setGame(Game(std::move(edited), mover()), edit);
        }
    });
}

void Study::setMover(Player mover) {
    if (mover != this->mover()) {
        document_.setGame(Game(position(), mover), {tr("Change who moves")});
    }
}

bool Study::play(const SumMove& move, int gesture) {
    return attempt([&] {
        Game game = document_.current().game;
        const QString name = toQString(describe(position(), move));
        game.play(move);
        document_.setGame(std::move(game), {name, gesture});
    });
}

}  // namespace nimscope
