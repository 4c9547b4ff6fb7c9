#include "app/panels/verdict_bar.h"

#include <QStyle>

#include "app/panels/forecast_note.h"
#include "common/wording.h"
#include "model/core/edits.h"
#include "model/patterns/forecast.h"
#include "ui_verdict_bar.h"

namespace nimscope {
namespace {

QString joined(QStringList facts) {
    facts.removeAll({});
    return facts.join("  ·  ");
}

// The mover's result must be known.
QString whoWins(const Study& study) {
    const Analysis& known = *study.findings();
    return known.knowsOutcome() ? toQString(describe(known.verdict()))
                                : VerdictBar::tr("%1 wins if %2 starts")
                                      .arg(toQString(nameOf(known.verdict().winner(study.mover()))),
                                           toQString(nameOf(study.mover())));
}

}  // namespace

VerdictBar::VerdictBar(QWidget* parent) : QFrame(parent), ui_(this) {}

void VerdictBar::focusAnswer() { ui_->guess->setFocus(); }

void VerdictBar::attach(Match& match, Reasoning& reasoning) {
    match_ = &match;
    study_ = &match.study();
    ui_.onLanguageChange(this, [this] {
        // Not from the start, as this makes the box build its list.
        ui_->mover->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        refresh();
    });
    connect(study_, &Study::analysisChanged, this, &VerdictBar::refresh);
    connect(&study_->document(), &Document::detailsChanged, this, &VerdictBar::refresh);
    connect(&match, &Match::statusChanged, this, &VerdictBar::refresh);
    connect(&match.quiz(), &Quiz::markingChanged, this, &VerdictBar::refresh);
    connect(ui_->analyse, &QToolButton::clicked, this,
            [this] { (study_->*(mayGainFromMore() ? &Study::allowMore : &Study::analyse))(); });
    connect(ui_->voteAlice, &QToolButton::clicked, this, [this] { match_->quiz().vote(Player::Left); });
    connect(ui_->voteBob, &QToolButton::clicked, this, [this] { match_->quiz().vote(Player::Right); });
    connect(ui_->voteDraw, &QToolButton::clicked, this, [this] { match_->quiz().vote(std::nullopt); });
    connect(ui_->misere, &QToolButton::clicked, this, &VerdictBar::switchEnding);
    connect(ui_->guess, &QLineEdit::returnPressed, ui_->finish, &QToolButton::click);
    connect(ui_->finish, &QToolButton::clicked, this, [this] {
        question() == Question::FindValue ? match_->quiz().tryValue(ui_->guess->text()) : match_->quiz().finish();
    });
    connect(study_, &Study::enteredChapter, ui_->guess, &QLineEdit::clear);
    connect(ui_->retry, &QToolButton::clicked, &match, &Match::checkOrRetry);
    connect(ui_->reveal, &QToolButton::clicked, &reasoning, &Reasoning::nextStage);
    connect(ui_->askHint, &QToolButton::clicked, &match, &Match::hint);
    connect(ui_->giveUp, &QToolButton::clicked, &match.quiz(), &Quiz::giveUp);
    connect(ui_->playOut, &QToolButton::clicked, &match, &Match::playOut);
    connect(ui_->backToQuestion, &QToolButton::clicked, this, [this] { study_->document().goTo(History::root); });
    connect(ui_->onward, &QToolButton::clicked, this, &VerdictBar::onwardWanted);
    connect(ui_->mover, &QComboBox::activated, this,
            [this](int index) { study_->setMover(static_cast<Player>(index)); });
    refresh();
}

void VerdictBar::switchEnding() {
    const Position& position = study_->position();
    if (!position.hasScore() || position.convention() == Convention::Misere) {
        study_->edit({tr("Change the ending")}, [&] {
            return withConvention(
                position, position.convention() == Convention::Normal ? Convention::Misere : Convention::Normal);
        });
    }
    refresh();
}

void VerdictBar::setOnward(const QString& text) {
    if (ui_->onward->text() != text || ui_->onward->isHidden() != text.isEmpty()) {
        ui_->onward->setText(text);
        ui_->onward->setVisible(!text.isEmpty());
        placeDetails();
    }
}

QString VerdictBar::headline() const {
    if (study_->forecast() != nullptr) {
        return study_->shows(Reveal::Winner) ? toQString(study_->forecast()->words().front())
                                             : tr("The answer is hidden");
    }
    if (study_->isOutOfReach()) {
        return tr("Who wins is out of reach");
    }
    if (!study_->result()) {
        return study_->isWorking() ? tr("Analysing…") : tr("Not analysed");
    }
    if (match_->offersRetry()) {
        return match_->retriesDraw() ? tr("That move only draws") : tr("That move loses");
    }
    if (isGameOver()) {
        const std::optional<Player> winner = study_->findings()->verdict().winner(study_->mover());
        return winner ? tr("Game over: %1 wins").arg(toQString(nameOf(winner))) : tr("Game over: a draw");
    }
    if (asksAboutMove()) {
        return tr("Does that move win?");
    }
    if (hasLeftQuestion()) {
        return tr("Playing it out");
    }
    if (const Question asked = match_->quiz().marking() ? study_->document().current().question : question();
        asked != Question::None) {
        return toQString(wordingOf({study_->position(), study_->mover(), asked}));
    }
    return whoWins(*study_);
}

bool VerdictBar::asksAboutMove() const {
    return asksForMoves(study_->document().current().question) && !study_->shows(Reveal::Winner) &&
           match_->hasMoveToCheck();
}

bool VerdictBar::isTriedAlone() const { return match_->quiz().waiting() != Question::None && !study_->lecturing(); }

// A vote on the position that play has reached would give the chapter's answer away.
bool VerdictBar::hasLeftQuestion() const { return isTriedAlone() && match_->quiz().open() == Question::None; }

// While the winner is hidden, there is always that to ask.
Question VerdictBar::question() const {
    if (!study_->result() || isGameOver() || match_->offersRetry() || asksAboutMove() || hasLeftQuestion()) {
        return Question::None;
    }
    const Question open = match_->quiz().open();
    return open == Question::None && !study_->shows(Reveal::Winner) ? Question::WhoWins : open;
}

void VerdictBar::showQuestion() {
    const Chapter& chapter = study_->document().current();
    const Question asked = question();
    const bool ownWords = asked != Question::None && asked == match_->quiz().open() && !chapter.wording.isEmpty();
    ui_->wording->setMarkdown(ownWords ? chapter.wording : QString(), chapter.setsFormulas);
    ui_->wording->setVisible(ownWords);
    ui_->headline->setVisible(!ownWords);
    ui_->voteAlice->setVisible(asked == Question::WhoWins);
    ui_->voteBob->setVisible(asked == Question::WhoWins);
    const Position& position = study_->position();
    ui_->voteDraw->setVisible(asked == Question::WhoWins &&
                              (position.mayRepeat() || position.hasScore() || position.hasOwnEnding()));
    ui_->misere->setChecked(position.convention() == Convention::Misere);
    ui_->misere->setVisible(ui_->misere->isChecked() ||
                            (!match_->playing() && asked == Question::None && !position.hasScore()));
    ui_->misere->setEnabled(!match_->playing());
    ui_->guess->setVisible(asked == Question::FindValue);
    ui_->guess->setPlaceholderText(position.impartial() ? tr("a whole number") : tr("such as *2 or 3/4"));
    ui_->finish->setVisible(asked > Question::FindMove);
    ui_->finish->setText(asked == Question::FindEveryMove ? tr("&That is all") : tr("Chec&k"));
    // It is offered after every move, or its being there would tell.
    ui_->retry->setVisible(match_->offersRetry() || (!study_->shows(Reveal::Moves) && match_->hasMoveToCheck() &&
                                                     (!hasLeftQuestion() || asksAboutMove())));
    ui_->retry->setText(match_->offersRetry() ? tr("Try again (W)") : tr("Check the move (W)"));
}

// The ways out of a question, and what was said of the last answer.
void VerdictBar::showHelp() {
    const Quiz& quiz = match_->quiz();
    const Chapter& chapter = study_->document().current();
    ui_->askHint->setVisible(quiz.open() != Question::None && (!study_->lecturing() || !chapter.hints.isEmpty()));
    ui_->askHint->setEnabled(quiz.hasHintLeft());
    ui_->giveUp->setVisible(isTriedAlone());
    ui_->reveal->setVisible(!isTriedAlone() && !study_->shows(Reveal::Moves) && !match_->offersRetry());
    const bool engineStarts =
        isTriedAlone() && !hasLeftQuestion() && match_->isEngineTurn() && !match_->isEngineThinking();
    const Players againstDoubted = quiz.doubted() == Player::Left ? Players::EngineIsBob : Players::EngineIsAlice;
    ui_->playOut->setVisible((quiz.doubted() && (match_->players() != againstDoubted || !match_->playing())) ||
                             engineStarts);
    ui_->playOut->setText(quiz.doubted() ? tr("&Play it out") : tr("Let the engine start"));
    ui_->backToQuestion->setVisible(hasLeftQuestion());
    ui_->remark->setText(quiz.remark());
    ui_->remark->setVisible(!quiz.remark().isEmpty() || !ui_->retry->isHidden() || engineStarts ||
                            hasLeftQuestion());
}

// Even past a fixed limit, the quick search and the guess behind a forecast go further on a larger budget.
bool VerdictBar::mayGainFromMore() const {
    return study_->forecast() != nullptr || (study_->isOverBudget() && !study_->task().busy());
}

bool VerdictBar::isGameOver() const {
    return match_->isOver() && (study_->document().current().history.record().current != History::root ||
                                (match_->playing() && study_->shows(Reveal::Winner)));
}

QString VerdictBar::details() const {
    const std::shared_ptr<const Analysis>& analysis = study_->findings();
    if (match_->quiz().marking() || !study_->result()) {
        return {};
    }
    if (question() != Question::None && study_->shows(Reveal::Winner)) {
        // The question is still up, so the stages that have been revealed stand beside it.
        return joined({whoWins(*study_), study_->shows(Reveal::Values) ? worth() : QString()});
    }
    if (!study_->shows(Reveal::Values)) {
        return {};
    }
    if (!study_->shows(Reveal::Moves) || isGameOver() || study_->position().hasScore()) {
        return worth();
    }
    if (study_->position().hasOwnEnding() && analysis->legal(study_->mover()).count() == 0) {
        return tr("the game is over");
    }
    const MoveCount moves = analysis->sound(study_->mover()).count();
    if (analysis->untried(study_->mover()) > 0 && moves == 0) {
        return joined({worth(), tr("a winning move exists, but none has been found")});
    }
    if (analysis->untried(study_->mover()) > 0) {
        return joined({worth(), tr("at least %1 winning move(s)", nullptr, pluralOf(moves)).arg(typeset(moves))});
    }
    return joined(
        {worth(), (analysis->verdict().winner(study_->mover()) ? tr("%1 winning move(s)", nullptr, pluralOf(moves))
                                                               : tr("%1 drawing move(s)", nullptr, pluralOf(moves)))
                      .arg(typeset(moves))});
}

QString VerdictBar::worth() const {
    if (!study_->analysis()) {
        if (study_->task().busy()) {
            return tr("looking for the value…");
        }
        return study_->failure() ? tr("the value is out of reach") : tr("the value is not known");
    }
    const Verdict& verdict = study_->analysis()->verdict();
    if (match_->quiz().hidesValues() && !verdict.scores) {
        return {};
    }
    const std::size_t side = indexOf(study_->mover());
    if (verdict.scores) {
        const Wide score = (*verdict.scores)[side];
        return score == 0 ? tr("the totals end equal")
                          : tr("%1 ends %2 ahead")
                                .arg(toQString(nameOf(verdict.winner(study_->mover()))),
                                     typeset(score < 0 ? -score : score));
    }
    const Count moves = study_->position().mayRepeat() ? verdict.movesToEnd[side].value_or(0) : 0;
    return joined({toQString(study_->analysis()->worth()),
                   moves > 0 ? tr("ends in %1 move(s)", nullptr, pluralOf(moves)).arg(typeset(moves)) : QString()});
}

void VerdictBar::refresh() {
    const std::shared_ptr<const Analysis>& analysis = study_->analysis();
    ui_->mover->setCurrentIndex(static_cast<int>(study_->mover()));
    ui_->mover->setVisible(!isGameOver() && !match_->offersRetry() && !match_->quiz().marking() &&
                           !asksAboutMove() && !hasLeftQuestion());
    ui_->analyse->setVisible(mayGainFromMore() || (!analysis && !study_->isWorking()));
    ui_->analyse->setText(mayGainFromMore() ? tr("Allow more time and memory") : tr("Analyse"));
    showQuestion();
    showHelp();
    ui_->headline->setText(headline());
    showForecast();
    tint();
    placeDetails();
}

void VerdictBar::showForecast() {
    if (forecast_ == nullptr && study_->forecast() != nullptr) {
        forecast_ = new ForecastNote(this);
        layout()->addWidget(forecast_);
    }
    if (forecast_ != nullptr) {
        forecast_->follow(*study_);
    }
}

// A conjecture never gets the colour of a win.
void VerdictBar::tint() {
    const std::optional<Result> result = study_->result();
    const bool shown = study_->shows(Reveal::Winner);
    const Forecast* forecast = shown ? study_->forecast() : nullptr;
    const bool guessed = forecast != nullptr && !forecast->prospectsAreProved;
    const std::optional<Prospect> prospect =
        forecast != nullptr && !guessed ? forecast->prospects[indexOf(study_->mover())] : std::nullopt;
    const bool wins = result ? shown && result == Result::Win : prospect && prospect->result == Result::Win;
    // While an analysis is under way the old colour stays, or each edit would flash.
    const bool settled = result || !shown || study_->failure() || !study_->isWorking();
    if ((settled && property("wins") != wins) || property("guessed").toBool() != guessed) {
        setProperty("wins", wins);
        setProperty("guessed", guessed);
        style()->polish(this);
        update();
    }
}

// Beside the headline if there is room, and else on a row of their own.
void VerdictBar::placeDetails() {
    const QString text = details();
    int room = width() - 32;
    for (const QWidget* neighbour :
         std::initializer_list<QWidget*>{ui_->headline, ui_->guess, ui_->finish, ui_->analyse, ui_->misere,
                                         ui_->mover, ui_->reveal, ui_->askHint, ui_->giveUp, ui_->onward}) {
        room -= neighbour->isHidden() ? 0 : neighbour->sizeHint().width() + 8;
    }
    const bool fits = text.isEmpty() || (ui_->wording->isHidden() && fontMetrics().horizontalAdvance(text) <= room);
    ui_->details->setText(fits ? text : QString());
    ui_->detailsBelow->setText(fits ? QString() : text);
    ui_->detailsBelow->setMinimumWidth(fits ? 0 : std::min(fontMetrics().horizontalAdvance(text) + 4, width() / 2));
    if (study_->result() || study_->failure()) {  // else the board would jump with each edit of a large position
        ui_->detailsBelow->setVisible(!fits);
    }
}

void VerdictBar::resizeEvent(QResizeEvent* /*event*/) {
    if (study_ != nullptr) {
        placeDetails();
    }
}

}  // namespace nimscope
