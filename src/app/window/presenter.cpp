#include "app/window/presenter.h"

#include <QScreen>

#include "ui_main_window.h"

namespace nimscope {

Presenter::Presenter(QMainWindow& window, Ui::MainWindow& ui, Appearance& appearance, Match& match,
                     Reasoning& reasoning)
    : window_(window),
      ui_(ui),
      appearance_(appearance),
      match_(match),
      reasoning_(reasoning),
      study_(match.study()) {
    connect(&match, &Match::playingChanged, this, &Presenter::arrange);
    connect(&study_, &Study::revealChanged, this, &Presenter::arrange);
    connect(&study_, &Study::enteredChapter, this, &Presenter::enterChapter);
    connect(&match, &Match::answered, this, [this] {
        ui_.textTabs->setCurrentWidget(ui_.why);
        reasoning_.showConclusion();
    });
    connect(&study_, &Study::played, this, [this] {
        if (match_.playing()) {
            ui_.movesTabs->setCurrentWidget(ui_.history);
        }
    });
    connect(ui_.textTabs, &QTabWidget::currentChanged, this, &Presenter::arrange);
    arrange();
}

void Presenter::enterChapter() {
    if (study_.position().empty() && !presenting_) {
        match_.setPlaying(false);  // there is nothing to play, and the board asks for a position
    }
    if (!study_.document().current().notes.isEmpty()) {
        ui_.movesTabs->setCurrentWidget(ui_.notes);
    } else if (ui_.movesTabs->currentWidget() == ui_.notes) {
        ui_.movesTabs->setCurrentWidget(ui_.moveList);
    }
    if (presenting_) {
        ui_.board->setFocus();
    }
    arrange();
}

// A projector has no room to spare, so what is hidden gives up its place.
void Presenter::arrange() {
    ui_.positionBar->setVisible(!match_.playing() && !presenting_);
    ui_.playBar->setVisible(match_.playing());
    ui_.charts->setVisible(!presenting_ || study_.shows(Reveal::Values));
    ui_.textCard->setVisible(!presenting_ || study_.shows(Reveal::Values) ||
                             ui_.textTabs->currentWidget() == ui_.rules);
}

void Presenter::setPresenting(bool presenting) {
    if (std::exchange(presenting_, presenting) == presenting) {
        return;
    }
    ui_.present->setChecked(presenting);
    ui_.menuBar->setVisible(!presenting);
    ui_.toolBar->setVisible(!presenting);
    match_.setLecturing(presenting);
    if (presenting) {
        stateBefore_ = window_.windowState();
        splittersBefore_ = {ui_.columns->saveState(), ui_.sideColumn->saveState()};
        const QSize screen = window_.screen()->size();
        appearance_.setPresenting(std::max(std::min(screen.width() / 1280.0, screen.height() / 720.0) * 1.36, 1.1));
        window_.showFullScreen();
        ui_.columns->setSizes({screen.width() * 2 / 3, screen.width() / 3});
        ui_.sideColumn->setSizes({3000, 3600});
        match_.setPlaying(true);
        enterChapter();
    } else {
        appearance_.setPresenting({});
        window_.setWindowState(stateBefore_);
        ui_.columns->restoreState(splittersBefore_[0]);
        ui_.sideColumn->restoreState(splittersBefore_[1]);
        arrange();
    }
}

void Presenter::forward() {
    ui_.textTabs->setCurrentWidget(ui_.why);
    if (!reasoning_.forward()) {
        study_.document().setCurrentIndex(study_.document().currentIndex() + 1);
    } else if (reasoning_.index() + 1 == reasoning_.size() && !study_.document().current().answer.isEmpty()) {
        ui_.movesTabs->setCurrentWidget(ui_.notes);
    }
}

void Presenter::back() {
    if (!reasoning_.back() && study_.document().currentIndex() > 0) {
        study_.document().setCurrentIndex(study_.document().currentIndex() - 1);
    }
}

}  // namespace nimscope
