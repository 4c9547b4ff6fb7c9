#include "document/match.h"

#include "common/wording.h"
#include "model/explain/explain_proofs.h"
#include "model/notation/notation.h"
#include "model/scripts/scripted_game.h"
#include "model/solve/proofs.h"

namespace nimscope {
namespace {

using namespace std::chrono_literals;

struct CheckedMove {
    std::size_t node;
    Message words;
    std::optional<Refutation> refutation;
    bool drawn;  // before the move
    Position before;
    Player mover;
    SumMove move;
};

// Returns nothing if that is out of reach, where it may be.
std::optional<std::optional<Player>> winnerIfInReach(const History& history, bool mayFail, const Job& job) {
    try {
        return std::make_optional(winnerOf(history.position(), history.mover(), job));
    } catch (const Error& error) {
        if (!mayFail || error.kind() == Error::Kind::BadInput) {
            throw;
        }
        return std::nullopt;
    }
}

// A person must have moved on the way to the current node.
CheckedMove checkMove(History history, std::array<bool, 2> byPerson, const Job& job) {
    const auto scope = scopeUnlessProving(history.start(), job);
    const History::Record& record = history.record();
    const std::size_t moves = record.nodes[record.current].depth;
    std::optional<std::size_t> chosen;
    std::optional<Player> winnerAfter = winnerOf(history.position(), history.mover(), job);
    while (record.current != History::root) {
        const std::size_t node = record.current;
        job.report(moves - record.nodes[node].depth, moves);
        history.goTo(record.nodes[node].parent);
        const std::optional<std::optional<Player>> winner = winnerIfInReach(history, chosen.has_value(), job);
        if (!winner) {
            break;  // the opening is harder still
        }
        const bool threwAway = std::exchange(winnerAfter, *winner) != *winner;
        if (byPerson[indexOf(history.mover())] && (threwAway || !chosen)) {
            chosen = node;
            if (threwAway) {
                break;
            }
        }
    }
    const History::Node& played = record.nodes[chosen.value()];
    history.goTo(played.parent);
    std::optional<Refutation> refutation = refutePromptly(history.position(), history.mover(), played.move, job);
    const bool drawn = !history.position().hasValues() && !winnerOf(history.position(), history.mover(), job);
    return {*chosen,
            describe(history.position(), played.move),
            std::move(refutation),
            drawn,
            history.position(),
            history.mover(),
            played.move};
}

// Whether the same player has lately faced this position, so that two engines would go on for ever.
bool hasComeRound(History history) {
    constexpr int mostRounds = 100;
    const Position now = history.position();
    const History::Record& record = history.record();
    for (int round = 0; round < mostRounds && now.mayRepeat() && record.nodes[record.current].depth >= 2; ++round) {
        history.goTo(record.nodes[record.nodes[record.current].parent].parent);
        if (history.position() == now) {
            return true;
        }
    }
    return false;
}

// Endless play is a draw, unless a script gives it to one player.
QString wordsOnComingRound(const Position& position) {
    for (const Component& game : position.components()) {
        if (const auto* script = game.ruleset->as<ScriptedGame>();
            script != nullptr && script->signature().winnerOfEndless) {
            return Match::tr("Play has come round to an earlier position. Endless play is a win for %1.")
                .arg(toQString(nameOf(game.roleOf(*script->signature().winnerOfEndless))));
        }
    }
    return Match::tr("Play has come round to an earlier position. Endless play is a draw.");
}

}  // namespace

Match::Match(Study& study, QObject* parent) : QObject(parent), study_(study) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &Match::letEngineMove);
    connect(&task_, &BackgroundTask::cancelled, this, &Match::statusChanged);
    // The engine answers moves only. After Undo or a step back it waits, or there would be no going back.
    connect(&study.document(), &Document::nodeChanged, this, &Match::stopEngine);
    connect(&study, &Study::played, this, &Match::startEngineIfDue);
    connect(&study, &Study::played, this, [this] {
        if (playing_ && players() != Players::TwoPeople && hasComeRound(study_.document().current().history)) {
            emit study_.announced(wordsOnComingRound(study_.position()));
        }
    });
    connect(&study, &Study::played, this, &Match::acceptWonGame);
    connect(&study, &Study::enteredChapter, this, &Match::followQuestion);
    connect(&study, &Study::questionChanged, this, &Match::followQuestion);
    connect(&study, &Study::revealChanged, this, [this] { hints_ = 0; });
    connect(&quiz_, &Quiz::remarkChanged, this, &Match::statusChanged);
    connect(&quiz_, &Quiz::hintsChanged, this, &Match::statusChanged);
    connect(&study, &Study::analysisChanged, this, [this] {
        if (awaitingAnalysis_ && (study_.result() || !study_.isWorking())) {
            awaitingAnalysis_ = false;
            pause_.start(0ms);
        }
    });
}

void Match::followQuestion() {
    const bool played =
        asksForMoves(quiz_.open()) || (quiz_.open() != Question::None && players() != Players::TwoPeople);
    if (played && !study_.position().empty() && !std::exchange(playing_, true)) {
        emit playingChanged();
    }
    stopEngine();
}

bool Match::playsForAnswer() const {
    return quiz_.waiting() == Question::FindMove && !study_.lecturing() &&
           !isEngine(study_.document().current().history.record().first);
}

// The engine never misses a win, so whoever beats it began with a winning move.
void Match::acceptWonGame() {
    const Player first = study_.document().current().history.record().first;
    if (playsForAnswer() && isEngine(opponent(first)) && isOver() && study_.result() &&
        study_.findings()->verdict().winner(study_.mover()) == first) {
        checkOrRetry();
    }
}

void Match::playOut() {
    if (const std::optional<Player> side = quiz_.doubted()) {
        setPlayers(side == Player::Left ? Players::EngineIsBob : Players::EngineIsAlice);
        quiz_.say(tr("You play %1. Try to win.").arg(toQString(nameOf(side))));
    }
    setPlaying(true);
    startEngineIfDue();
}

void Match::setPlaying(bool playing) {
    if (std::exchange(playing_, playing) != playing) {
        emit playingChanged();
        stopEngine();
        startEngineIfDue();
    }
}

void Match::setPlayers(Players players) {
    study_.document().stage(&Staging::players, players);
    engineRun_ = Edit::newGesture();
    stopEngine();
    startEngineIfDue();
}

bool Match::isEngine(Player player) const {
    return players() == Players::EngineIsBoth ||
           players() == (player == Player::Left ? Players::EngineIsAlice : Players::EngineIsBob);
}

bool Match::isEngineTurn() const { return playing_ && isEngine(study_.mover()); }

bool Match::isOver() const { return study_.findings() && study_.findings()->hasNoMove(study_.mover()); }

QString Match::ending() const {
    const Position& position = study_.position();
    if (!position.hasOwnEnding() && !position.hasScore()) {
        return tr("%1 has no move left").arg(toQString(nameOf(study_.mover())));
    }
    const Verdict& verdict = study_.analysis()->verdict();
    const std::optional<Player> winner = verdict.winner(study_.mover());
    if (!winner) {
        return tr("The game is over, and it is a draw");
    }
    if (verdict.scores) {
        const Wide lead = (*verdict.scores)[indexOf(study_.mover())] * direction(*winner);
        return tr("The game is over, and %1 wins by %2").arg(toQString(nameOf(winner)), typeset(lead));
    }
    return tr("The game is over, and by its rules %1 wins").arg(toQString(nameOf(winner)));
}

void Match::stopEngine() {
    pause_.stop();
    task_.abandon();
    awaitingAnalysis_ = false;
    offersRetry_ = false;
    hints_ = 0;
    emit statusChanged();
}

void Match::startEngineIfDue() {
    if (isEngineTurn() && !isOver() &&
        !(players() == Players::EngineIsBoth && hasComeRound(study_.document().current().history))) {
        pause_.start(700ms);
        emit statusChanged();
    }
}

void Match::letEngineMove() {
    pause_.stop();
    if (asksForMoves(quiz_.open())) {
        quiz_.spoil();
    }
    // A theorem may say that the mover wins before any winning move is found.
    const bool lacksMove = study_.result() == Result::Win && !study_.findings()->isWhole() &&
                           study_.findings()->winning(study_.mover()).count() == 0;
    awaitingAnalysis_ = (!study_.result() || lacksMove) && study_.isWorking();
    const bool guesses = study_.findings() && study_.isOutOfReach();
    if (awaitingAnalysis_ || (!study_.result() && !guesses)) {
        emit statusChanged();
        return;
    }
    task_.runStaged(
        study_.position().isLight(), tr("The engine is thinking"),
        [analysis = study_.findings(), mover = study_.mover()](const Job& job) {
            return chooseMove(*analysis, mover, job);
        },
        [this, guesses, lacksMove](const std::optional<SumMove>& move) {
            if (!move || !study_.play(*move, players() == Players::EngineIsBoth ? engineRun_ : 0)) {
                emit statusChanged();
            } else if (guesses) {
                quiz_.say(tr("Who wins was out of reach, so the engine's move is a guess."));
            } else if (lacksMove) {
                quiz_.say(
                    tr("A winning move exists, but finding it was out of reach, so the engine's move is a guess."));
            }
        },
        [this](const Error& error) { emit study_.announced(asSentence(error.report())); });
}

bool Match::attempt(const SumMove& move) {
    const std::shared_ptr<const Analysis> analysis = study_.findings();
    if (!analysis) {
        emit study_.announced(study_.failure() ? tr("This position has no whole analysis, so it cannot be played.")
                                               : tr("The position has not been analysed yet."));
        return false;
    }
    if (!analysis->legal(study_.mover()).contains(move)) {
        emit study_.announced(toQString(whyIllegal(study_.position(), study_.mover(), move)));
        return false;
    }
    // Against the engine, or before a class, a single move is simply played, and the game gives the answer.
    if (quiz_.open() == Question::FindEveryMove ||
        (quiz_.open() == Question::FindMove && players() == Players::TwoPeople && !study_.lecturing())) {
        quiz_.tryMove(move);
        return true;
    }
    return study_.play(move);
}

bool Match::hasMoveToCheck() const {
    const History::Record& record = study_.document().current().history.record();
    const std::size_t depth = record.nodes[record.current].depth;
    return (depth > 0 && !isEngine(record.first)) || (depth > 1 && !isEngine(opponent(record.first)));
}

void Match::checkOrRetry() {
    if (offersRetry_) {
        stepBack();
        if (study_.shows(Reveal::Moves)) {
            study_.setReveal(Reveal::Nothing);
        }
        setPlaying(true);
        return;
    }
    if (!hasMoveToCheck()) {
        return;
    }
    pause_.stop();
    const History& history = study_.document().current().history;
    task_.runStaged(
        history.start().isLight(), tr("Checking the move"),
        [history, byPerson = std::array{!isEngine(Player::Left), !isEngine(Player::Right)}](const Job& job) {
            return checkMove(history, byPerson, job);
        },
        [this](const CheckedMove& checked) {
            if (!checked.refutation) {
                const QString fact = (checked.drawn ? Quiz::tr("“%1” holds the draw.") : Quiz::tr("“%1” wins."))
                                         .arg(toQString(checked.words));
                // No move of a person has thrown the win away, so the first was right too.
                if (playsForAnswer() && checked.mover == study_.document().current().history.record().first) {
                    if (!isOver()) {
                        study_.document().goTo(History::root);  // which the written answer speaks of
                    }
                    quiz_.accept(fact);
                } else {
                    quiz_.say(Quiz::markOf(true, fact));
                }
                startEngineIfDue();
                return;
            }
            study_.document().goTo(checked.node);
            offersRetry_ = true;
            retriesDraw_ = checked.refutation->draws;
            if (const std::optional<SumMove>& reply = checked.refutation->reply) {
                study_.point({{cellOf(*reply)}, reply});
            }
            quiz_.say(quiz_.wordsOn(*checked.refutation, checked.before, checked.mover, checked.move));
        },
        [this](const Error& error) { emit study_.announced(asSentence(error.report())); });
}

bool Match::offersHint() const {
    return quiz_.open() != Question::None ? quiz_.hasHintLeft() : playing_ && !isOver();
}

void Match::hint() {
    if (quiz_.open() != Question::None) {
        quiz_.hint();
        return;
    }
    const std::shared_ptr<const Analysis> analysis = study_.findings();
    if (!analysis || isOver()) {
        return;
    }
    if (!study_.result()) {
        quiz_.say(tr("There is no hint until it is known who wins."));
        return;
    }
    const bool winning = analysis->sound(study_.mover()).count() > 0;
    const auto give = [this, winning](const std::optional<SumMove>& move) {
        const bool where = hints_++ == 0;
        hinted_ = move;
        const QString words =
            toQString(where ? nameOf(study_.position(), cellOf(*move)) : describe(study_.position(), *move));
        study_.point({{cellOf(*move)}, where ? std::nullopt : move});
        if (winning) {
            quiz_.say((where ? tr("Hint: look at %1.") : tr("Hint: %1.")).arg(words));
        } else {
            quiz_.say(
                (where ? tr("No move wins, but the best try is in %1.") : tr("No move wins. The best try: %1."))
                    .arg(words));
        }
    };
    if (hints_ > 0) {
        give(hinted_);
        return;
    }
    task_.runStaged(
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
