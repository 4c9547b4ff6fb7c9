#include "app/panels/verdict_bar.h"

#include <QStyle>

#include "common/wording.h"
#include "ui_verdict_bar.h"

namespace nimscope {

VerdictBar::VerdictBar(QWidget* parent) : QFrame(parent), ui_(this) {}

void VerdictBar::attach(Match& match, Reasoning& reasoning) {
    match_ = &match;
    study_ = &match.study();
    ui_.onLanguageChange(this, [this] { refresh(); });
    connect(study_, &Study::analysisChanged, this, &VerdictBar::refresh);
    connect(&study_->document(), &Document::detailsChanged, this, &VerdictBar::refresh);
    connect(&match, &Match::statusChanged, this, &VerdictBar::refresh);
    connect(ui_->analyse, &QToolButton::clicked, this,
            [this] { (study_->*(isOverBudget() ? &Study::allowMore : &Study::analyse))(); });
    connect(ui_->voteAlice, &QToolButton::clicked, this, [this] { match_->answerWhoWins(Player::Left); });
    connect(ui_->voteBob, &QToolButton::clicked, this, [this] { match_->answerWhoWins(Player::Right); });
    connect(ui_->reveal, &QToolButton::clicked, &reasoning, &Reasoning::nextStage);
    connect(ui_->mover, &QComboBox::activated, this,
            [this](int index) { study_->setMover(static_cast<Player>(index)); });
    refresh();
}

QString VerdictBar::headline() const {
    const std::shared_ptr<const Analysis>& analysis = study_->analysis();
    if (!analysis) {
        return study_->task().busy() ? tr("Analysing…") : tr("Not analysed");
    }
    if (isGameOver()) {
        return tr("Game over: %1 wins").arg(toQString(nameOf(analysis->verdict().winner(study_->mover()))));
    }
    if (study_->shows(Reveal::Winner)) {
        return toQString(describe(analysis->outcome()));
    }
    return match_->asks(Question::FindMove) ? tr("Find a winning move") : tr("Who wins?");
}

bool VerdictBar::isOverBudget() const {
    return study_->failure() && study_->failure()->kind() == Error::Kind::Budget;
}

bool VerdictBar::isGameOver() const {
    return match_->isOver() && (study_->document().current().history.record().current != History::root ||
                                (match_->playing() && study_->shows(Reveal::Winner)));
}

QString VerdictBar::details() const {
    const std::shared_ptr<const Analysis>& analysis = study_->analysis();
    if (!analysis || !study_->shows(Reveal::Values)) {
        return {};
    }
    const MoveCount moves = analysis->winning(study_->mover()).count();
    const QString value = toQString(analysis->briefValue());
    if (!study_->shows(Reveal::Moves) || isGameOver()) {
        return tr("value %1").arg(value);
    }
    return tr("value %1  ·  %2 winning move(s)", nullptr, pluralOf(moves)).arg(value, typeset(moves));
}

void VerdictBar::refresh() {
    const std::shared_ptr<const Analysis>& analysis = study_->analysis();
    const bool voting =
        analysis && !study_->shows(Reveal::Winner) && !match_->asks(Question::FindMove) && !isGameOver();
    ui_->mover->setCurrentIndex(static_cast<int>(study_->mover()));
    ui_->mover->setVisible(!isGameOver());
    ui_->analyse->setVisible(!analysis && !study_->task().busy());
    ui_->analyse->setText(isOverBudget() ? tr("Allow more time and memory") : tr("Analyse"));
    ui_->voteAlice->setVisible(voting);
    ui_->voteBob->setVisible(voting);
    ui_->reveal->setVisible(!study_->shows(Reveal::Moves));
    ui_->headline->setText(headline());
    ui_->remark->setText(match_->remark());
    ui_->remark->setVisible(!match_->remark().isEmpty());
    const bool wins = analysis && study_->shows(Reveal::Winner) && analysis->winning(study_->mover()).count() > 0;
    if (property("wins") != wins && (analysis || !study_->shows(Reveal::Winner))) {
        setProperty("wins", wins);
        style()->polish(this);
        update();
    }
    placeDetails();
}

// Beside the headline if there is room, and else on a row of their own.
void VerdictBar::placeDetails() {
    const QString text = details();
    int room = width() - 32;
    for (const QWidget* neighbour : std::initializer_list<QWidget*>{ui_->headline, ui_->mover, ui_->reveal}) {
        room -= neighbour->isHidden() ? 0 : neighbour->sizeHint().width() + 8;
    }
    const bool fits = text.isEmpty() || fontMetrics().horizontalAdvance(text) <= room;
    ui_->details->setText(fits ? text : QString());
    ui_->detailsBelow->setText(fits ? QString() : text);
    if (study_->analysis()) {  // else the board would jump with each edit of a large position
        ui_->detailsBelow->setVisible(!fits);
    }
}

void VerdictBar::resizeEvent(QResizeEvent* /*event*/) {
    if (study_ != nullptr) {
        placeDetails();
    }
}

}  // namespace nimscope
