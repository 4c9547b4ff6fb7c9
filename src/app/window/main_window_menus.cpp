// What each menu item of the main window does, and when it is enabled.
#include <QActionGroup>
#include <QSettings>

#include "app/dialogs/dialogs.h"
#include "app/panels/move_list.h"
#include "app/widgets/icons.h"
#include "app/window/main_window.h"
#include "common/language.h"
#include "document/course.h"
#include "document/examples.h"
#include "ui_main_window.h"
#include "ui_workspace.h"

namespace nimscope {

void MainWindow::connectFileMenu() {
    connect(ui_->newDocument, &QAction::triggered, &files_, &FileActions::newDocument);
    connect(ui_->open, &QAction::triggered, &files_, &FileActions::chooseAndOpen);
    connect(ui_->recentMenu, &QMenu::aboutToShow, this, [this] { files_.fillRecentMenu(*ui_->recentMenu); });
    connect(ui_->save, &QAction::triggered, this, [this] { files_.save(); });
    connect(ui_->saveAs, &QAction::triggered, this, [this] { files_.saveAs(); });
    connect(ui_->importFile, &QAction::triggered, &importer_, &Importer::chooseAndImport);
    connect(ui_->exportFigure, &QAction::triggered, this, &MainWindow::exportFigure);
    connect(ui_->handout, &QAction::triggered, this,
            [this] { makeHandout(study_, files_.name(), Handout::Kind::Worksheet, this); });
    connect(ui_->slides, &QAction::triggered, this,
            [this] { makeHandout(study_, files_.name(), Handout::Kind::Slides, this); });
    connect(ui_->quit, &QAction::triggered, this, &QWidget::close);
}

void MainWindow::connectEditMenu() {
    QUndoStack* stack = document_.undoStack();
    ui_->undo->setShortcuts(QKeySequence::Undo);
    ui_->redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    connect(ui_->undo, &QAction::triggered, stack, &QUndoStack::undo);
    connect(ui_->redo, &QAction::triggered, stack, &QUndoStack::redo);
    connect(stack, &QUndoStack::indexChanged, this, &MainWindow::updateActions);
    connect(ui_->copyPosition, &QAction::triggered, &positionActions_, &PositionActions::copyPosition);
    connect(ui_->copyValue, &QAction::triggered, &positionActions_, &PositionActions::copyValue);
    connect(ui_->copyLatex, &QAction::triggered, &positionActions_, &PositionActions::copyValueAsLatex);
    connect(ui_->positionBar, &PositionBar::slowTextEntered, &importer_, &Importer::pasteText);
    connect(ui_->pastePosition, &QAction::triggered, &importer_, &Importer::paste);
    connect(ui_->positionBar, &PositionBar::largePasteWanted, &importer_, &Importer::paste);
    connect(&importer_, &Importer::notationRejected, ui_->positionBar, &PositionBar::showRejected);
    connect(ui_->clearSketches, &QAction::triggered, &study_, &Study::clearSketches);
    connect(ui_->typePosition, &QAction::triggered, this, [this] {
        presenter_->setPresenting(false);
        match_.setPlaying(false);
        ui_->positionBar->startTyping();
    });
}

void MainWindow::connectGameMenu() {
    connect(ui_->addGame, &QAction::triggered, this, [this] {
        const std::optional<GameChoice> choice = askForGame(document_.scripts(), study_.position().empty(), this);
        if (choice && !choice->game) {
            scriptActions_.editRules();
        } else if (choice) {
            match_.setPlaying(false);
            choice->intoSum ? positionActions_.addGame(choice->game) : positionActions_.openGame(choice->game);
        }
    });
    connect(ui_->editRules, &QAction::triggered, this, [this] { scriptActions_.editRules(); });
    connect(ui_->findPattern, &QAction::triggered, &scriptActions_, &ScriptActions::showPatternPanel);
    connect(ui_->charts, &ChartPanel::patternWanted, &scriptActions_, &ScriptActions::showPatternPanel);
    connect(ui_->compare, &QAction::triggered, this, &MainWindow::compare);
    connect(ui_->randomPosition, &QAction::triggered, &positionActions_, &PositionActions::randomise);
    connect(ui_->clearPosition, &QAction::triggered, &positionActions_, &PositionActions::clear);
    connect(ui_->misereEnding, &QAction::triggered, ui_->verdict, &VerdictBar::switchEnding);
    connect(ui_->quotient, &QAction::triggered, this, [this] { showQuotient(study_, this); });
    connect(ui_->swapMover, &QAction::triggered, this, [this] { study_.setMover(opponent(study_.mover())); });
}

void MainWindow::connectPlayActions() {
    auto* modes = new QActionGroup(this);
    for (QAction* mode : {ui_->editMode, ui_->playMode}) {
        connect(modes->addAction(mode), &QAction::triggered, this, [this, mode] {
            match_.setPlaying(mode == ui_->playMode);
            ui_->charts->setEnlarged(false);
            ui_->board->setFocus();
        });
    }
    auto* players = new QActionGroup(this);
    for (QAction* choice : ui_->playersMenu->actions()) {
        const auto who = static_cast<Players>(players->actions().size());
        connect(players->addAction(choice), &QAction::triggered, this, [this, who] {
            match_.setPlayers(who);
            match_.setPlaying(true);
        });
    }
    connect(ui_->playSelected, &QAction::triggered, this, [this] { study_.play(*study_.selectedMove()); });
    connect(ui_->engineMove, &QAction::triggered, &match_, &Match::letEngineMove);
    connect(ui_->hint, &QAction::triggered, &match_, &Match::hint);
    connect(ui_->checkMove, &QAction::triggered, &match_, &Match::checkOrRetry);
    connect(ui_->stepBack, &QAction::triggered, &match_, &Match::stepBack);
    connect(ui_->stepForward, &QAction::triggered, &match_, &Match::stepForward);
    ui_->animate->setChecked(QSettings().value("animate", true).toBool());
    ui_->board->setAnimated(ui_->animate->isChecked());
    connect(ui_->animate, &QAction::triggered, this, [this](bool on) {
        QSettings().setValue("animate", on);
        ui_->board->setAnimated(on);
    });
}

void MainWindow::connectLessonsMenu() {
    // Read when first wanted, to keep the start quick.
    connect(ui_->lessonsMenu, &QMenu::aboutToShow, this, [this] {
        qDeleteAll(ui_->lessonsMenu->findChildren<QAction*>("lesson"));
        QAction* separator = ui_->lessonsMenu->actions().constFirst();
        int number = 0;
        for (const Lesson& lesson : bundledLessons(currentLanguage())) {
            auto* action = new QAction(QString("&%1  %2").arg(++number).arg(lesson.title), ui_->lessonsMenu);
            action->setObjectName("lesson");
            connect(action, &QAction::triggered, this,
                    [this, lesson] { files_.show(lesson.chapters, lesson.title); });
            ui_->lessonsMenu->insertAction(separator, action);
        }
    });
    connect(ui_->practice, &QAction::triggered, this, [this] {
        study_.attempt([this] {
            if (std::vector<Chapter> chapters = askForPractice(study_.position(), this); !chapters.empty()) {
                files_.show(std::move(chapters), tr("Practice"));
            }
        });
    });
}

void MainWindow::connectChapterMenu() {
    connect(ui_->moveChapterLeft, &QAction::triggered, this,
            [this] { document_.moveChapter(document_.currentIndex(), document_.currentIndex() - 1); });
    connect(ui_->moveChapterRight, &QAction::triggered, this,
            [this] { document_.moveChapter(document_.currentIndex(), document_.currentIndex() + 1); });
    connect(ui_->addChapter, &QToolButton::clicked, ui_->chapters, &ChapterTabs::addChapter);
    connect(ui_->newChapter, &QAction::triggered, ui_->chapters, &ChapterTabs::addChapter);
    connect(ui_->duplicateChapter, &QAction::triggered, ui_->chapters, &ChapterTabs::duplicateChapter);
    connect(ui_->editChapter, &QAction::triggered, ui_->chapters, &ChapterTabs::editChapter);
    connect(ui_->nameChapter, &QAction::triggered, ui_->chapters, &ChapterTabs::nameChapter);
    connect(ui_->removeChapter, &QAction::triggered, this,
            [this] { document_.removeChapter(document_.currentIndex()); });
    connect(ui_->nextChapter, &QAction::triggered, this, [this] { ui_->chapters->step(1); });
    connect(ui_->previousChapter, &QAction::triggered, this, [this] { ui_->chapters->step(-1); });
    ui_->chapters->setContextMenuPolicy(Qt::ActionsContextMenu);
    ui_->chapters->addActions(
        {ui_->newChapter, ui_->duplicateChapter, ui_->editChapter, ui_->nameChapter, ui_->removeChapter});
}

void MainWindow::connectViewMenu() {
    using enum Appearance::Colours;
    auto* themes = new QActionGroup(this);
    for (const auto& choice : {std::pair(ui_->systemTheme, System), std::pair(ui_->lightTheme, Light),
                               std::pair(ui_->darkTheme, Dark), std::pair(ui_->contrastTheme, HighContrast)}) {
        themes->addAction(choice.first)->setChecked(appearance_.colours() == choice.second);
        connect(choice.first, &QAction::triggered, this, [this, choice] { appearance_.setColours(choice.second); });
    }
    ui_->largerText->setShortcuts({QKeySequence::ZoomIn, QKeySequence("Ctrl+=")});
    connect(ui_->largerText, &QAction::triggered, this, [this] { appearance_.changeTextSize(1); });
    connect(ui_->smallerText, &QAction::triggered, this, [this] { appearance_.changeTextSize(-1); });
    connect(ui_->focusBoard, &QAction::triggered, this, [this] {
        ui_->charts->setEnlarged(false);
        ui_->board->setFocus();
    });
    connect(ui_->enlargeChart, &QAction::triggered, ui_->charts, &ChartPanel::setEnlarged);
    connect(ui_->showChart, &QAction::triggered, ui_->charts, &ChartPanel::setOpen);
    connect(ui_->charts, &ChartPanel::roomChanged, this, &MainWindow::updateActions);
    connect(ui_->focusChart, &QAction::triggered, ui_->charts, &ChartPanel::focusChart);
    connect(ui_->nextChart, &QAction::triggered, ui_->charts, &ChartPanel::showNextChart);
    connect(ui_->chartRange, &QAction::triggered, ui_->charts, &ChartPanel::askForRange);
    connect(ui_->chartData, &QAction::triggered, ui_->charts, &ChartPanel::showData);
    const std::initializer_list<std::pair<QAction*, QWidget*>> panels{
        {ui_->focusMoves, ui_->moveList}, {ui_->focusHistory, ui_->history},      {ui_->focusNotes, ui_->notes},
        {ui_->focusWhy, ui_->why},        {ui_->showProperties, ui_->properties}, {ui_->showRules, ui_->rules}};
    for (const auto& [action, panel] : panels) {
        connect(action, &QAction::triggered, this, [this, panel = panel] {
            (ui_->movesTabs->isAncestorOf(panel) ? ui_->movesTabs : ui_->textTabs)->setCurrentWidget(panel);
            panel->setFocus();
        });
    }
    connect(ui_->hideAnswers, &QAction::triggered, &study_, &Study::toggleAnswers);
    connect(ui_->revealNext, &QAction::triggered, &reasoning_, &Reasoning::nextStage);
    connect(ui_->nextStepOrChapter, &QAction::triggered, presenter_.get(), &Presenter::forward);
    connect(ui_->previousStepOrChapter, &QAction::triggered, presenter_.get(), &Presenter::back);
    connect(ui_->present, &QAction::triggered, presenter_.get(), &Presenter::setPresenting);
}

void MainWindow::connectHelpMenu() {
    connect(ui_->explainTerms, &QAction::triggered, this, [this] { showGlossary(this); });
    for (const auto& [action, page] : {std::pair(ui_->manual, "window"),
                                       {ui_->lecturerTutorial, "tutorial-class"},
                                       {ui_->programmerTutorial, "tutorial-contest"},
                                       {ui_->authorTutorial, "tutorial-figure"}}) {
        connect(action, &QAction::triggered, this, [this, name = page] { showManual(name, this); });
    }
    connect(ui_->shortcuts, &QAction::triggered, this, [this] { showShortcuts(*ui_->menuBar, this); });
    connect(ui_->about, &QAction::triggered, this, [this] { showAbout(this); });
}

void MainWindow::dressActions() {
    for (const auto& [action, name] : {std::pair(ui_->addGame, "add"),
                                       {ui_->undo, "undo"},
                                       {ui_->redo, "redo"},
                                       {ui_->editMode, "edit"},
                                       {ui_->playMode, "play"},
                                       {ui_->hideAnswers, "hide"},
                                       {ui_->present, "present"},
                                       {ui_->exportFigure, "export"},
                                       {ui_->editChapter, "notes"},
                                       {ui_->explainTerms, "terms"}}) {
        action->setIcon(themedIcon(name));
        action->setIconVisibleInMenu(false);
    }
    // These two need no words beside them.
    ui_->undo->setPriority(QAction::LowPriority);
    ui_->redo->setPriority(QAction::LowPriority);
}

void MainWindow::connectLanguageMenu() {
    // Qt measures an item in a fallback font a little short, and then elides the widest.
    for (QMenu* menu : ui_->menuBar->findChildren<QMenu*>()) {
        connect(menu, &QMenu::aboutToShow, menu, [menu] {
            menu->setMinimumWidth(0);
            menu->setMinimumWidth(menu->sizeHint().width() + menu->fontMetrics().height());
        });
    }
    auto* languages = new QActionGroup(this);
    const QString saved = QSettings().value("language").toString();
    for (const QString& language : QStringList{QString()} + availableLanguages()) {
        QAction* action =
            language.isEmpty() ? ui_->systemLanguage : ui_->languageMenu->addAction(nativeNameOf(language));
        action->setCheckable(true);
        action->setChecked(language.isEmpty() ? saved.isEmpty() && currentLanguage() == systemLanguage()
                                              : language == currentLanguage() && !ui_->systemLanguage->isChecked());
        connect(languages->addAction(action), &QAction::triggered, this, [this, language] {
            QSettings().setValue("language", language);
            switchLanguage(preferredLanguage());
        });
    }
}

void MainWindow::retranslate() {
    ui_->Ui::MainWindow::retranslateUi(this);
    ui_->Ui::Workspace::retranslateUi(centralWidget());
    writeOwnTexts();
}

// Those that are not in the forms.
void MainWindow::writeOwnTexts() {
    ui_->movesTabs->setTabText(0, ui_->moveList->panel<MoveList>().title());
    for (QAction* action : ui_->toolBar->actions() + QList{ui_->editChapter, ui_->explainTerms}) {
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    }
    files_.showTitle();
    updateActions();
}

void MainWindow::updateActions() {
    const QUndoStack& stack = *document_.undoStack();
    ui_->undo->setEnabled(stack.canUndo());
    ui_->redo->setEnabled(stack.canRedo());
    ui_->undo->setText(stack.canUndo() ? tr("&Undo: %1").arg(stack.undoText()) : tr("&Undo"));
    ui_->redo->setText(stack.canRedo() ? tr("&Redo: %1").arg(stack.redoText()) : tr("&Redo"));
    const History& history = document_.current().history;
    ui_->playSelected->setEnabled(study_.selectedMove() && study_.shows(Reveal::Moves));
    ui_->copyValue->setEnabled(study_.analysis() && study_.shows(Reveal::Values));
    ui_->copyLatex->setEnabled(ui_->copyValue->isEnabled());
    ui_->hideAnswers->setChecked(study_.reveal() == Reveal::Nothing);
    ui_->revealNext->setEnabled(!study_.shows(Reveal::Moves));
    (match_.playing() ? ui_->playMode : ui_->editMode)->setChecked(true);
    ui_->playersMenu->actions().at(static_cast<int>(match_.players()))->setChecked(true);
    ui_->hint->setEnabled(match_.playing() && !match_.isOver() &&
                          (match_.quiz().open() == Question::None || asksForMoves(match_.quiz().open())));
    ui_->checkMove->setEnabled(match_.hasMoveToCheck());
    ui_->showChart->setChecked(ui_->charts->room() != Staging::ChartRoom::Closed);
    ui_->enlargeChart->setChecked(ui_->charts->room() == Staging::ChartRoom::Enlarged);
    ui_->engineMove->setEnabled(match_.playing() && !match_.isOver());
    ui_->stepBack->setEnabled(history.record().current != History::root);
    ui_->stepForward->setEnabled(history.next().has_value());
    ui_->misereEnding->setChecked(study_.position().convention() == Convention::Misere);
    ui_->misereEnding->setEnabled(ui_->misereEnding->isChecked() || !study_.position().hasScore());
    ui_->exportFigure->setEnabled(study_.result().has_value());
    ui_->removeChapter->setEnabled(document_.chapters().size() > 1);
}

}  // namespace nimscope
