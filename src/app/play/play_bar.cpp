#include "app/play/play_bar.h"

#include "common/wording.h"
#include "ui_play_bar.h"

namespace nimscope {

PlayBar::PlayBar(QWidget* parent) : QFrame(parent), ui_(this) {}

void PlayBar::attach(Match& match, QAction* hint, QAction* back, QAction* forward) {
    match_ = &match;
    ui_.onLanguageChange(this, [this] { refresh(); });
    ui_->hintButton->setDefaultAction(hint);
    ui_->backButton->setDefaultAction(back);
    ui_->forwardButton->setDefaultAction(forward);
    connect(ui_->players, &QComboBox::activated, this,
            [this](int index) { match_->setPlayers(static_cast<Players>(index)); });
    connect(&match, &Match::statusChanged, this, &PlayBar::refresh);
    connect(&match.task(), &BackgroundTask::busyChanged, this, &PlayBar::refresh);
    connect(&match.study(), &Study::analysisChanged, this, &PlayBar::refresh);
    refresh();
}

void PlayBar::setPrompt(const QString& prompt) {
    prompt_ = prompt;
    refresh();
}

void PlayBar::refresh() {
    const QString mover = toQString(nameOf(match_->study().mover()));
    QString status = prompt_;
    if (match_->isOver()) {
        status = match_->ending();
    } else if (match_->offersRetry()) {
        status = tr("Press W to take the move back and try again");
    } else if (match_->task().busy() && !match_->isEngineTurn()) {
        status = match_->task().label() + u'…';
    } else if (match_->isEngineThinking()) {
        status = tr("The engine is moving for %1…").arg(mover);
    } else if (match_->isEngineTurn()) {
        status = tr("The engine waits: press E to let it move");
    }
    ui_->status->setText(status);
    ui_->hintButton->setVisible(match_->quiz().open() == Question::None);  // a question has its own
    ui_->players->setCurrentIndex(static_cast<int>(match_->players()));
}

}  // namespace nimscope
