#include "document/study.h"

#include "common/wording.h"
#include "document/outcome_task.h"
#include "model/notation/notation.h"
#include "model/patterns/forecast.h"
#include "model/solve/proofs.h"

namespace nimscope {

Study::Study(Document& document, QObject* parent)
    : QObject(parent), document_(document), outcome_(std::make_unique<OutcomeTask>(budget_)) {
    connect(&document, &Document::nodeChanged, this, &Study::follow);
    connect(&document, &Document::enteredChapter, this, [this] {
        ++visit_;
        passingSketches_.clear();
        cell_.reset();
        pointer_ = {};
        reveal_ = startedHidden() ? Reveal::Nothing : Reveal::Moves;
        follow();
        question_ = document_.current().question;
        emit revealChanged();
        emit enteredChapter();
    });
    connect(&document, &Document::detailsChanged, this, [this] {
        if (const Question asked = document_.current().question; std::exchange(question_, asked) != asked) {
            setReveal(startedHidden() ? Reveal::Nothing : Reveal::Moves);
            emit questionChanged();
        }
    });
    connect(&document, &Document::announced, this, &Study::announced);
    connect(&task_, &BackgroundTask::cancelled, this, &Study::stopWork);
    connect(&searchTask(), &BackgroundTask::cancelled, this, &Study::stopWork);
    connect(outcome_.get(), &OutcomeTask::advanced, this, &Study::followFindings);
    follow();
}

Study::~Study() = default;

const std::shared_ptr<const Analysis>& Study::findings() const {
    return analysis_ ? analysis_ : outcome_->findings();
}

std::optional<Result> Study::result() const { return findings() ? findings()->result(mover()) : std::nullopt; }

BackgroundTask& Study::searchTask() { return outcome_->task(); }

bool Study::isWorking() const { return task_.busy() || outcome_->isWorking(); }

bool Study::isOutOfReach() const { return failure_ && outcome_->failure() && !result(); }

bool Study::isOverBudget() const {
    return std::ranges::any_of(
        std::array{&failure_, &outcome_->failure()},
        [](const std::optional<Error>* failure) { return *failure && (*failure)->kind() == Error::Kind::Budget; });
}

void Study::follow() {
    emit leavingPosition();
    const Position before = std::exchange(position_, document_.current().history.position());
    mover_ = document_.current().history.mover();
    if (cell_ && !position().contains(*cell_)) {
        const std::size_t slot = before.slotOf(*cell_);
        cell_ = position().empty() ? std::nullopt
                                   : std::optional(position().cellAt(std::min(slot, position().cellCount() - 1)));
    }
    outcome_->setMover(mover_);
    if ((findings() || forecast_) && before.isSameSnapshot(position())) {
        if (findings()) {
            pickMove();
        }
        emit analysisChanged();
    } else {
        outcome_->clear();
        move_.reset();
        analyse();
    }
    emit positionChanged();
}

void Study::allowMore() {
    constexpr std::chrono::hours longest(24);
    budget_.time = std::min<std::chrono::seconds>(4 * budget_.time, longest);
    budget_.scriptTime = std::min<std::chrono::seconds>(4 * budget_.scriptTime, longest);
    budget_.megabytes += usualBudget.megabytes;
    analyse();
}

void Study::analyse() {
    failure_.reset();
    forecast_.reset();
    analysis_.reset();
    pointer_ = {};
    outcome_->stop();
    task_.run(
        position().isLight(), tr("Analysing the position"),
        [position = position()](const Job& job) { return std::make_shared<const Analysis>(position, job); },
        [this](std::shared_ptr<const Analysis> analysis) {
            analysis_ = std::move(analysis);
            outcome_->clear();
            followFindings();
        },
        [this](const Error& error) { fail(error); });
    if (!analysis_ && isWorthProving(position())) {
        outcome_->start(position());
    }
    if (isWorking()) {
        emit analysisChanged();
    }
}

// A move that is selected stays so from one stage to the next.
void Study::followFindings() {
    if (findings() && !move_) {
        pickMove();
    }
    emit analysisChanged();
    if (isOutOfReach()) {
        emit announced(toQString(failure_->report()));
    }
}

void Study::stopWork() {
    task_.abandon();
    outcome_->stop();
    followFindings();
}

// A scripted position that is only too large may still have a winner that is quick to find, or follow a rule.
void Study::fail(const Error& error) {
    failure_ = error;
    if (isWorthProving(position())) {
        return followFindings();
    }
    const auto finish = [this](std::optional<Forecast> found) {
        forecast_ = found ? std::make_shared<const Forecast>(std::move(*found)) : nullptr;
        emit analysisChanged();
        if (!found && failure_) {
            emit announced(toQString(failure_->report()));
        }
    };
    const bool scripted = std::ranges::any_of(
        position().rulesets(), [](const SharedRuleset& game) { return game->description().script.has_value(); });
    if (!scripted || error.kind() == Error::Kind::BadInput) {
        return finish({});
    }
    task_.startStaged(
        tr("Looking for a quicker way"),
        [error, position = position()](const Job& job) { return forecastAfter(error, position, job); }, finish,
        [finish](const Error& /*second*/) { finish({}); });
    emit analysisChanged();
}

void Study::pickMove() {
    // After a step back, the move that was played from here is the one worth discussing.
    const History& history = document_.current().history;
    if (const std::optional<std::size_t> next = history.next()) {
        move_ = history.record().nodes[*next].move;
        return;
    }
    const Analysis& known = *findings();
    const SumMoveSet& moves =
        known.best(mover()).count() > 0 && (position().hasScore() || known.sound(mover()).count() > 0)
            ? known.best(mover())
            : known.sound(mover());
    move_ = cell_ ? moves.firstIn(cell_->component, cell_->cell) : std::nullopt;
    if (!move_ && moves.count() > 0) {
        move_ = moves.at(0);
    }
}

void Study::selectCell(CellRef cell) {
    cell_ = cell;
    if (findings() && shows(Reveal::Moves) && !(move_ && cellOf(*move_) == cell)) {
        if (const auto move = findings()->sound(mover()).firstIn(cell.component, cell.cell)) {
            move_ = move;
        }
    }
    emit selectionChanged();
    emit selected(cell);
}

void Study::selectMove(const SumMove& move) {
    move_ = move;
    selectCell(cellOf(move));
}

void Study::setReveal(Reveal stage) {
    if (std::exchange(reveal_, stage) > stage) {
        pointer_ = {};
    }
    emit revealChanged();
}

void Study::toggleAnswers() {
    hiding_ = reveal_ != Reveal::Nothing;
    if (hiding_) {
        cell_.reset();  // it may have been picked for its winning move
    }
    setReveal(hiding_ ? Reveal::Nothing : Reveal::Moves);
}

void Study::point(Pointer pointer) {
    if (pointer != pointer_) {
        pointer_ = std::move(pointer);
        emit selectionChanged();
        if (!pointer_.cells.empty()) {
            emit selected(pointer_.cells.front());
        }
    }
}

bool Study::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        emit announced(tr("Nothing was changed: %1.").arg(toQString(error.report())));
        return false;
    }
}

bool Study::edit(const Edit& edit, const std::function<Position()>& change) {
    return attempt([&] {
        if (Position edited = change(); edited != position()) {
            document_.setHistory(History(std::move(edited), mover()), edit);
        }
    });
}

void Study::setMover(Player mover) {
    if (mover == this->mover()) {
        return;
    }
    const Edit edit{tr("Change who moves")};
    Chapter chapter = document_.current();
    History::Record record = chapter.history.record();
    if (record.nodes.size() == 1 || chapter.history.start().impartial()) {
        record.first = opponent(record.first);
        document_.setHistory(History(chapter.history.start(), std::move(record)), edit);
        return;
    }
    // The players cannot trade their moves here, and a history has no way to record a pass.
    const QString title = chapter.title;
    chapter.title = tr("%1, continued").arg(title);
    chapter.history = History(position(), mover);
    chapter.terms = {};
    if (attempt([&] { document_.insertChapters(document_.currentIndex() + 1, {chapter}, edit); })) {
        emit announced(tr("Play goes on in this new chapter. The moves so far are kept in “%1”.").arg(title));
    }
}

bool Study::play(SumMove move, int gesture) {
    return attempt([&] {
        History history = document_.current().history;
        const QString name = toQString(describe(position(), move));
        history.play(move);
        document_.setHistory(std::move(history), {name, gesture});
        emit played(move);
    });
}

std::vector<Sketch> Study::sketches() const {
    const History& history = document_.current().history;
    std::vector<Sketch> all = history.annotationAt(history.record().current).sketches;
    if (history.record().current == History::root) {
        all.insert(all.end(), passingSketches_.begin(), passingSketches_.end());
    }
    return all;
}

void Study::setLecturing(bool lecturing) {
    lecturing_ = lecturing;
    passingSketches_.clear();
    emit selectionChanged();
}

void Study::toggleSketch(const Sketch& sketch) {
    // What is drawn on a question during a class would give its answer to the next class.
    const Chapter& chapter = document_.current();
    if (lecturing_ && chapter.question != Question::None && chapter.history.record().current == History::root) {
        if (std::erase(passingSketches_, sketch) == 0) {
            passingSketches_.push_back(sketch);
        }
        emit selectionChanged();
        return;
    }
    const std::size_t node = document_.current().history.record().current;
    History::Annotation annotation = document_.current().history.annotationAt(node);
    if (std::erase(annotation.sketches, sketch) == 0) {
        annotation.sketches.push_back(sketch);
    }
    document_.annotate(node, std::move(annotation), {tr("Draw on the board")});
}

void Study::clearSketches() {
    if (!std::exchange(passingSketches_, {}).empty()) {
        emit selectionChanged();
        return;
    }
    const History& history = document_.current().history;
    const std::size_t node = history.record().current;
    document_.annotate(node, {history.annotationAt(node).comment, {}}, {tr("Rub out the arrows and rings")});
}

}  // namespace nimscope
