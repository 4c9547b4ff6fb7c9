#include "document/match.h"

#include "common/wording.h"
#include "model/explain/explanation.h"
#include "model/notation/notation.h"

namespace nimscope {

using namespace std::chrono_literals;

Match::Match(Study& study, QObject* parent) : QObject(parent), study_(study) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &Match::letEngineMove);
    connect(&task_, &BackgroundTask::cancelled, this, &Match::statusChanged);
    // The engine answers moves only. After Undo or a step back it waits, or there would be no going back.
    connect(&study.document(), &Document::nodeChanged, this, &Match::stopEngine);
    connect(&study, &Study::played, this, &Match::startEngineIfDue);
    connect(&study, &Study::enteredChapter, this, [this] {
        vote_.reset();
        if (std::exchange(opening_, study_.document().opening()) != study_.document().opening()) {
            players_ = Players::TwoPeople;  // or the engine would answer another document's exercises
        }
        if (asks(Question::FindMove) && !std::exchange(playing_, true)) {
            emit playingChanged();
        }
        stopEngine();
    });
    connect(&study, &Study::revealChanged, this, &Match::followReveal);
    connect(&study, &Study::analysisChanged, this, [this] {
        if (awaitingAnalysis_ && !study_.task().busy()) {
            awaitingAnalysis_ = false;
            pause_.start(0ms);
        }
    });
}

void Match::setPlaying(bool playing) {
    if (std::exchange(playing_, playing) != playing) {
        emit playingChanged();
        stopEngine();
        startEngineIfDue();
    }
}

void Match::setPlayers(Players players) {
    players_ = players;
    engineRun_ = Edit::newGesture();
    stopEngine();
    startEngineIfDue();
}

bool Match::isEngineTurn() const {
    return playing_ &&
           (players_ == Players::EngineIsBoth ||
            players_ == (study_.mover() == Player::Left ? Players::EngineIsAlice : Players::EngineIsBob));
}

bool Match::isOver() const { return study_.analysis() && study_.analysis()->legal(study_.mover()).count() == 0; }

bool Match::asks(Question question) const {
    const Chapter& chapter = study_.document().current();
    const Reveal spoiler = question == Question::WhoWins ? Reveal::Winner : Reveal::Moves;
    return chapter.question == question && chapter.history.record().current == History::root &&
           !study_.shows(spoiler);
}

void Match::stopEngine() {
    pause_.stop();
    task_.abandon();
    awaitingAnalysis_ = false;
    remark_.clear();
    hints_ = 0;
    emit statusChanged();
}

void Match::startEngineIfDue() {
    if (isEngineTurn() && !isOver()) {
        pause_.start(700ms);
        emit statusChanged();
    }
}

void Match::letEngineMove() {
    pause_.stop();
    awaitingAnalysis_ = !study_.analysis() && study_.task().busy();
    if (!study_.analysis()) {
        emit statusChanged();
        return;
    }
    task_.run(
        study_.position().isLight(), tr("The engine is thinking"),
        [analysis = study_.analysis(), mover = study_.mover()](const Job& job) {
            return chooseMove(*analysis, mover, job);
        },
        [this](const std::optional<SumMove>& move) {
            if (!move || !study_.play(*move, players_ == Players::EngineIsBoth ? engineRun_ : 0)) {
                emit statusChanged();
            }
        },
        [this](const Error& error) { emit study_.announced(asSentence(error.report())); });
}

bool Match::attempt(const SumMove& move) {
    const std::shared_ptr<const Analysis> analysis = study_.analysis();
    if (!analysis) {
        emit study_.announced(tr("The position has not been analysed yet."));
        return false;
    }
    if (!analysis->legal(study_.mover()).contains(move)) {
        emit study_.announced(toQString(whyIllegal(study_.position(), study_.mover(), move)));
        return false;
    }
    // Against the engine, or before a class, the move is simply played, and the game gives the answer.
    if (!asks(Question::FindMove) || players_ != Players::TwoPeople || lecturing_) {
        return study_.play(move);
    }
    const bool wins = analysis->winning(study_.mover()).contains(move);
    study_.selectMove(move);
    study_.setReveal(Reveal::Moves);
    remark_ = markOf(
        wins, (wins ? tr("“%1” wins.") : tr("“%1” loses.")).arg(toQString(describe(study_.position(), move))));
    emit statusChanged();
    emit answered();
    return true;
}

void Match::followReveal() {
    remark_.clear();
    hints_ = 0;
    if (vote_ && study_.shows(Reveal::Winner) && study_.analysis() &&
        vote_->second == study_.document().current().history.record().current) {
        const std::optional<Player> truth = study_.analysis()->verdict().winner(study_.mover());
        remark_ = markOf(std::exchange(vote_, std::nullopt)->first == truth,
                         tr("%1 wins.").arg(toQString(nameOf(truth))));
    }
    emit statusChanged();
}

void Match::answerWhoWins(Player winner) {
    if (!study_.analysis() || study_.shows(Reveal::Winner)) {
        return;
    }
    vote_.emplace(winner, study_.document().current().history.record().current);
    if (lecturing_) {
        remark_ = tr("The vote: %1 wins.").arg(toQString(nameOf(winner)));
        emit statusChanged();
    } else if (asks(Question::WhoWins)) {
        study_.setReveal(Reveal::Moves);
        emit answered();
    } else {
        study_.setReveal(Reveal::Winner);
    }
}

QString Match::markOf(bool right, const QString& fact) {
    return (right ? tr("✓ Correct: %1") : tr("✗ Not quite: %1")).arg(fact);
}

void Match::hint() {
    const std::shared_ptr<const Analysis> analysis = study_.analysis();
    if (!analysis || isOver()) {
        return;
    }
    const bool winning = analysis->winning(study_.mover()).count() > 0;
    const auto give = [this, winning](const std::optional<SumMove>& move) {
        const bool where = hints_++ == 0;
        const QString words =
            toQString(where ? nameOf(study_.position(), cellOf(*move)) : describe(study_.position(), *move));
        study_.point({{cellOf(*move)}, where ? std::nullopt : move});
        if (winning) {
            remark_ = (where ? tr("Hint: look at %1.") : tr("Hint: %1.")).arg(words);
        } else {
            remark_ =
                (where ? tr("No move wins, but the best try is in %1.") : tr("No move wins. The best try: %1."))
                    .arg(words);
        }
        emit statusChanged();
    };
    task_.run(
        study_.position().isLight(), tr("Looking for a hint"),
        [analysis, mover = study_.mover()](const Job& job) { return chooseMove(*analysis, mover, job); }, give,
        [this](const Error& error) { emit study_.announced(asSentence(error.report())); });
}

void Match::stepBack() {
    const History::Record& record = study_.document().current().history.record();
    if (record.current != History::root) {
        study_.document().goTo(record.nodes[record.current].parent);
    }
}

void Match::stepForward() {
    if (const std::optional<std::size_t> next = study_.document().current().history.next()) {
        study_.document().goTo(*next);
    }
}

}  // namespace nimscope
