#include "app/window/presenter.h"

#include <QScreen>

#include "app/panels/notes_panel.h"
#include "ui_main_window.h"
#include "ui_workspace.h"

namespace nimscope {
namespace {

// Before the window is up, setVisible(true) lays the widget out, though it was not hidden.
void setShown(QWidget& widget, bool shown) {
    if (widget.isHidden() == shown) {
        widget.setVisible(shown);
    }
}

}  // namespace

Presenter::Presenter(QMainWindow& window, WindowWidgets& ui, Appearance& appearance, Match& match,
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
    connect(&study_, &Study::revealChanged, this, &Presenter::showAnswer);
    connect(ui_.charts, &ChartPanel::roomChanged, this, &Presenter::shareHeight);
    connect(ui_.charts, &ChartPanel::roomChanged, this, &Presenter::arrange);
    connect(ui_.figures, &QSplitter::splitterMoved, this, [this] {
        if (ui_.charts->room() == Staging::ChartRoom::Open) {
            const int share = qRound(100.0 * ui_.board->height() / (ui_.board->height() + ui_.charts->height()));
            study_.document().stage(&Staging::boardShare, std::clamp(share, 1, 99));
        }
    });
    connect(&match.quiz(), &Quiz::answered, this, [this] {
        ui_.textTabs->setCurrentWidget(ui_.why);
        if (!match_.quiz().hidesValues()) {
            reasoning_.showConclusion();
        }
    });
    connect(&match.quiz(), &Quiz::hintsChanged, this, [this] {
        if (!match_.quiz().hints().isEmpty()) {
            ui_.movesTabs->setCurrentWidget(ui_.notes);
            arrange();
        }
    });
    connect(&study_, &Study::played, this, [this] {
        // The notes of a question stay up while the class tries it.
        const bool atQuestion = (!study_.shows(Reveal::Moves) || match_.quiz().hidesValues()) &&
                                ui_.movesTabs->currentWidget() == ui_.notes;
        if (match_.playing() && !atQuestion) {
            ui_.movesTabs->setCurrentWidget(ui_.history);
        }
    });
    connect(&study_.document(), &Document::detailsChanged, this, [this] {
        // Notes that have just been written come up.
        const QString& notes = study_.document().current().notes;
        if (std::exchange(notes_, notes) != notes && !notes.isEmpty()) {
            ui_.movesTabs->setCurrentWidget(ui_.notes);
        }
    });
    connect(ui_.textTabs, &QTabWidget::currentChanged, this, &Presenter::arrange);
    arrange();
    shareHeight();
}

void Presenter::enterChapter() {
    notes_ = study_.document().current().notes;
    if (study_.position().empty() && !presenting_) {
        match_.setPlaying(false);  // there is nothing to play, and the board asks for a position
    }
    if (!study_.document().current().notes.isEmpty()) {
        ui_.movesTabs->setCurrentWidget(ui_.notes);
    } else if (ui_.movesTabs->currentWidget() == ui_.notes) {
        ui_.movesTabs->setCurrentWidget(ui_.moveList);
    }
    if (presenting_) {
        ui_.sideColumn->setSizes({3000, 3600});
    }
    arrange();
    shareHeight();
    if (presenting_ || match_.quiz().open() != Question::None) {
        focusQuestion();  // else a typed value would be taken for a move
    }
}

void Presenter::focusQuestion() {
    if (asksForMarks(match_.quiz().open())) {
        ui_.charts->focusChart();
    } else if (match_.quiz().open() == Question::FindValue) {
        ui_.verdict->focusAnswer();
    } else {
        ui_.board->setFocus();
    }
}

void Presenter::shareHeight() {
    const Staging::ChartRoom room = ui_.charts->room();
    if (room == Staging::ChartRoom::Enlarged && ui_.board->hasFocus()) {
        ui_.charts->focusChart();
    }
    ui_.board->setVisible(room != Staging::ChartRoom::Enlarged);
    const int share = room == Staging::ChartRoom::Closed
                          ? 99
                          : study_.document().current().staging.boardShare.value_or(ui_.charts->usualBoardShare());
    ui_.figures->setSizes({100 * share, 100 * (100 - share)});
}

// The written answer comes up with the last stage, and takes from Why the room that it needs.
void Presenter::showAnswer() {
    if (!study_.shows(Reveal::Moves) || !study_.startedHidden() ||
        study_.document().current().answer.trimmed().isEmpty()) {
        return;
    }
    ui_.movesTabs->setCurrentWidget(ui_.notes);

    const int wanted = ui_.notes->panel<NotesPanel>().heightOfAnswer() + ui_.movesCard->height() -
                       ui_.movesTabs->currentWidget()->parentWidget()->height();
    if (presenting_) {
        const int height =
            std::clamp(wanted, ui_.sideColumn->height() * 45 / 100, ui_.sideColumn->height() * 7 / 10);
        ui_.sideColumn->setSizes({height, ui_.sideColumn->height() - height});
    }
}

// A projector has no room to spare, so what is hidden gives up its place.
void Presenter::arrange() {
    setShown(*ui_.positionBar, !match_.playing() && !presenting_);
    const bool marking = match_.quiz().marking() && ui_.charts->room() == Staging::ChartRoom::Enlarged;
    setShown(*ui_.playBar, match_.playing() && !marking);
    const Chapter& chapter = study_.document().current();
    setShown(*ui_.sideColumn, !presenting_ || !marking || !chapter.notes.isEmpty() ||
                                  !match_.quiz().hints().isEmpty() ||
                                  (study_.shows(Reveal::Moves) && !chapter.answer.isEmpty()));
    ui_.charts->setSpare(presenting_);
    setShown(*ui_.chapterButton, !presenting_);
    setShown(*ui_.addChapter, !presenting_);
    setShown(*ui_.textCard, !presenting_ || (study_.shows(Reveal::Values) && !marking) ||
                                ui_.textTabs->currentWidget() == ui_.rules);
    // While Why has nothing to say, the notes have its room.
    const bool idle =
        ui_.textTabs->currentWidget() == ui_.why &&
        (match_.quiz().hidesValues() || (chapter.question != Question::None && !study_.shows(Reveal::Values)));
    ui_.textCard->setMaximumHeight(idle ? 8 * ui_.textCard->fontMetrics().height() : QWIDGETSIZE_MAX);
}

void Presenter::setPresenting(bool presenting) {
    if (std::exchange(presenting_, presenting) == presenting) {
        return;
    }
    ui_.present->setChecked(presenting);
    ui_.menuBar->setVisible(!presenting);
    ui_.toolBar->setVisible(!presenting);
    study_.setLecturing(presenting);
    if (presenting) {
        stateBefore_ = window_.windowState();
        splittersBefore_ = {ui_.columns->saveState(), ui_.sideColumn->saveState()};
        const QSize screen = window_.screen()->size();
        appearance_.setPresenting(std::max(std::min(screen.width() / 1280.0, screen.height() / 720.0) * 1.36, 1.1));
        // A maximised window stays so underneath. Else Weston ends the program on the way back.
        window_.setWindowState(stateBefore_ | Qt::WindowFullScreen);
        window_.activateWindow();
        ui_.columns->setSizes({screen.width() * 2 / 3, screen.width() / 3});
        match_.setPlaying(true);
        if (const Chapter& chapter = study_.document().current();
            chapter.question != Question::None && chapter.history.record().current == History::root) {
            study_.setReveal(Reveal::Nothing);  // the author may have been looking
        }
        enterChapter();
        emit study_.announced(
            tr("Page Down reveals the next step. Drag with the right button to draw. Esc ends the class."));
    } else {
        appearance_.setPresenting({});
        window_.setWindowState(stateBefore_);
        ui_.columns->restoreState(splittersBefore_[0]);
        ui_.sideColumn->restoreState(splittersBefore_[1]);
    }
    emit study_.revealChanged();  // a class and a student are not shown the same
}

void Presenter::forward() {
    ui_.textTabs->setCurrentWidget(ui_.why);
    if (match_.quiz().hidesValues() && !study_.shows(Reveal::Moves)) {
        match_.quiz().giveUp();
    } else if (match_.quiz().hidesValues() || !reasoning_.forward()) {
        study_.document().setCurrentIndex(study_.document().currentIndex() + 1);
    }
}

void Presenter::back() {
    if (!reasoning_.back() && study_.document().currentIndex() > 0) {
        study_.document().setCurrentIndex(study_.document().currentIndex() - 1);
    }
}

}  // namespace nimscope
