#include "app/main_window.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDir>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

#include "app/dialogs/export_dialog.h"
#include "app/notice.h"
#include "common/wording.h"
#include "document/examples.h"
#include "model/rulesets/registry.h"
#include "ui_main_window.h"

namespace nimscope {

MainWindow::MainWindow()
    : document_(exampleChapters()),
      study_(document_),
      positionActions_(study_, task_),
      files_(study_, this),
      importer_(study_, task_, this),
      ui_(std::make_unique<Ui::MainWindow>()) {
    ui_->setupUi(this);
    setWindowIcon(QIcon(":/nimscope.svg"));
    restoreLayout();
    attachViews();
    connectFileMenu();
    connectEditMenu();
    connectGameMenu();
    connectViewMenu();
    connectHelpMenu();
    connect(&study_, &Study::changed, this, &MainWindow::updateActions);
    updateActions();
    ui_->board->setFocus();
}

MainWindow::~MainWindow() {
    // The views refer to members, which would otherwise go first.
    delete takeCentralWidget();
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ApplicationPaletteChange) {
        QMetaObject::invokeMethod(&appearance_, &Appearance::refresh, Qt::QueuedConnection);
    }
    return QMainWindow::event(event);
}

void MainWindow::restoreLayout() {
    ui_->columns->setStretchFactor(0, 1);
    ui_->columns->setSizes({1000, 332});
    ui_->figures->setSizes({2900, 2700});
    ui_->sideColumn->setSizes({3400, 3200});
    const QSettings settings;
    if (!restoreGeometry(settings.value("layout/window").toByteArray())) {
        const QSize room = screen()->availableSize();
        if (room.width() <= width() || room.height() <= height() + 40) {
            resize(size().boundedTo(room - QSize(0, 40)));
            setWindowState(Qt::WindowMaximized);
        }
    }
    for (QSplitter* splitter : {ui_->columns, ui_->figures, ui_->sideColumn}) {
        splitter->restoreState(settings.value("layout/" + splitter->objectName()).toByteArray());
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayClose());
    QSettings settings;
    settings.setValue("layout/window", saveGeometry());
    for (const QSplitter* splitter : {ui_->columns, ui_->figures, ui_->sideColumn}) {
        settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.empty() ? event->mimeData()->hasText() : urls.front().isLocalFile()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    // Later, so that a question does not hold up the program that the drop came from.
    QTimer::singleShot(0, this, [this, path, text = event->mimeData()->text()] {
        if (path.endsWith(".nimscope", Qt::CaseInsensitive)) {
            files_.open(path);
        } else if (!path.isEmpty()) {
            importer_.importFile(path);
        } else {
            importer_.pasteText(text);
        }
    });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::exportFigure() {
    const auto fromWindow = [this](const QString& figure, FigureSettings& settings) {
        if (const std::optional<CellRef>& cell = study_.selectedCell()) {
            settings.component = cell->component;
            settings.move = study_.selectedMove();
        }
        if (const std::optional<View> zoom = ui_->charts->zoom(); zoom && figure == ui_->charts->chartName()) {
            settings.x = zoom->x;
            settings.y = zoom->y == Range() ? std::nullopt : std::optional(zoom->y);
        }
    };
    const QFileInfo file(files_.path());
    ExportDialog dialog(
        {study_.analysis(), study_.mover(), document_.current().figures, ui_->charts->chartName(), fromWindow,
         files_.path().isEmpty() ? "figure" : file.dir().filePath(file.completeBaseName())},
        this);
    dialog.exec();
    document_.setField(&Chapter::figures, dialog.settings(), {tr("Figure settings")});
}

void MainWindow::connectFileMenu() {
    connect(ui_->newDocument, &QAction::triggered, &files_, &FileActions::newDocument);
    connect(ui_->open, &QAction::triggered, &files_, &FileActions::chooseAndOpen);
    connect(ui_->recentMenu, &QMenu::aboutToShow, this, [this] { files_.fillRecentMenu(*ui_->recentMenu); });
    connect(ui_->save, &QAction::triggered, this, [this] { files_.save(); });
    connect(ui_->saveAs, &QAction::triggered, this, [this] { files_.saveAs(); });
    connect(ui_->importFile, &QAction::triggered, &importer_, &Importer::chooseAndImport);
    connect(ui_->exportFigure, &QAction::triggered, this, &MainWindow::exportFigure);
    connect(ui_->quit, &QAction::triggered, this, &QWidget::close);
}

void MainWindow::attachViews() {
    notice_ = new Notice(ui_->central);
    notice_->watch(study_.task());
    notice_->watch(task_);
    notice_->watch(files_.readTask());
    notice_->watch(files_.writeTask());
    connect(&study_, &Study::refused, notice_, &Notice::say);
    connect(&document_, &Document::gameChanged, notice_, [this] { notice_->say({}); });
    connect(ui_->moveList, &MoveList::titleChanged, this, [this](const QString& title) {
        if (ui_->movesTabs->tabText(0) != title) {
            ui_->movesTabs->setTabText(0, title);
        }
    });
    connect(&document_, &Document::chaptersChanged, notice_, [this] { notice_->say({}); });
    connect(ui_->moveList, &MoveList::emptiedWithFocus, this, [this] { ui_->board->setFocus(); });
    ui_->chapters->attach(study_);
    ui_->positionBar->attach(study_);
    ui_->verdict->attach(study_);
    ui_->board->attach(study_);
    ui_->charts->attach(study_);
    ui_->moveList->attach(study_);
    ui_->rules->attach(study_);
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
    connect(ui_->pastePosition, &QAction::triggered, &importer_, &Importer::paste);
    connect(ui_->positionBar, &PositionBar::largePasteWanted, &importer_, &Importer::paste);
    connect(&importer_, &Importer::notationRejected, ui_->positionBar, &PositionBar::showRejected);
    connect(ui_->typePosition, &QAction::triggered, ui_->positionBar, &PositionBar::startTyping);
}

void MainWindow::connectGameMenu() {
    for (const SharedRuleset& ruleset : allRulesets()) {
        ui_->addGameMenu->addAction(toQString(ruleset->description().title), this,
                                    [this, ruleset] { positionActions_.addGame(ruleset); });
    }
    QAction* addGame = ui_->addGameMenu->menuAction();
    addGame->setIconText(tr("Add game ▾"));
    ui_->toolBar->insertAction(ui_->toolBar->actions().constFirst(), addGame);
    ui_->toolBar->insertSeparator(addGame);  // lines the buttons up with the cards below
    qobject_cast<QToolButton*>(ui_->toolBar->widgetForAction(addGame))->setPopupMode(QToolButton::InstantPopup);
    connect(ui_->randomPosition, &QAction::triggered, &positionActions_, &PositionActions::randomise);
    connect(ui_->clearPosition, &QAction::triggered, &positionActions_, &PositionActions::clear);
    connect(ui_->swapMover, &QAction::triggered, this, [this] { study_.setMover(opponent(study_.mover())); });
    connect(ui_->playSelected, &QAction::triggered, this, [this] { study_.play(SumMove(*study_.selectedMove())); });

    connect(ui_->addChapter, &QToolButton::clicked, ui_->chapters, &ChapterTabs::addChapter);
    connect(ui_->newChapter, &QAction::triggered, ui_->chapters, &ChapterTabs::addChapter);
    connect(ui_->renameChapter, &QAction::triggered, ui_->chapters, &ChapterTabs::renameChapter);
    connect(ui_->removeChapter, &QAction::triggered, this,
            [this] { document_.removeChapter(document_.currentIndex()); });
    connect(ui_->nextChapter, &QAction::triggered, this, [this] { ui_->chapters->step(1); });
    connect(ui_->previousChapter, &QAction::triggered, this, [this] { ui_->chapters->step(-1); });
    ui_->chapters->setContextMenuPolicy(Qt::ActionsContextMenu);
    ui_->chapters->addActions({ui_->newChapter, ui_->renameChapter, ui_->removeChapter});
}

void MainWindow::connectViewMenu() {
    using enum Appearance::Colours;
    auto* themes = new QActionGroup(this);
    for (const auto& choice : {std::pair(ui_->systemTheme, System), std::pair(ui_->lightTheme, Light),
                               std::pair(ui_->darkTheme, Dark)}) {
        themes->addAction(choice.first)->setChecked(appearance_.colours() == choice.second);
        connect(choice.first, &QAction::triggered, this, [this, choice] { appearance_.setColours(choice.second); });
    }
    connect(ui_->focusBoard, &QAction::triggered, this, [this] { ui_->board->setFocus(); });
    connect(ui_->focusChart, &QAction::triggered, this, [this] { ui_->charts->setFocus(); });
    connect(ui_->nextChart, &QAction::triggered, ui_->charts, &ChartPanel::showNextChart);
    connect(ui_->chartRange, &QAction::triggered, ui_->charts, &ChartPanel::askForRange);
    connect(ui_->chartData, &QAction::triggered, ui_->charts, &ChartPanel::showData);
    connect(ui_->focusMoves, &QAction::triggered, this, [this] {
        ui_->movesTabs->setCurrentWidget(ui_->moveList);
        ui_->moveList->setFocus();
    });
}

void MainWindow::connectHelpMenu() {
    connect(ui_->showRules, &QAction::triggered, this, [this] {
        ui_->textTabs->setCurrentWidget(ui_->rules);
        ui_->rules->setFocus();
    });
    connect(ui_->about, &QAction::triggered, this, [this] {
        QMessageBox::about(
            this, tr("About Nimscope"),
            tr("Nimscope %1\nA workbench for combinatorial games, with exact values.").arg(NIMSCOPE_VERSION));
    });
}

void MainWindow::updateActions() {
    const QUndoStack& stack = *document_.undoStack();
    ui_->undo->setEnabled(stack.canUndo());
    ui_->redo->setEnabled(stack.canRedo());
    ui_->undo->setText(stack.canUndo() ? tr("&Undo: %1").arg(stack.undoText()) : tr("&Undo"));
    ui_->redo->setText(stack.canRedo() ? tr("&Redo: %1").arg(stack.redoText()) : tr("&Redo"));
    ui_->playSelected->setEnabled(study_.selectedMove().has_value());
    ui_->copyValue->setEnabled(study_.analysis() != nullptr);
    ui_->exportFigure->setEnabled(study_.analysis() != nullptr);
    ui_->removeChapter->setEnabled(document_.chapters().size() > 1);
}

}  // namespace nimscope
