#include "app/window/main_window.h"

#include <QCloseEvent>
#include <QDir>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolTip>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/export_dialog.h"
#include "app/panels/move_list.h"
#include "app/panels/notes_panel.h"
#include "app/panels/properties_panel.h"
#include "app/panels/rules_panel.h"
#include "app/panels/why_panel.h"
#include "app/play/history_panel.h"
#include "app/play/play_bar.h"
#include "app/widgets/form.h"
#include "app/widgets/icons.h"
#include "app/window/accessibility.h"
#include "app/window/glossary.h"
#include "app/window/notice.h"
#include "common/language.h"
#include "document/course.h"
#include "document/examples.h"
#include "ui_main_window.h"
#include "ui_workspace.h"

namespace nimscope {

MainWindow::MainWindow()
    : document_(exampleChapters()),
      study_(document_),
      match_(study_),
      reasoning_(study_),
      review_(study_),
      positionActions_(study_, task_),
      scriptActions_(study_, this),
      files_(study_, this),
      importer_(study_, task_, this),
      ui_(std::make_unique<WindowWidgets>()) {
    installAccessibility();
    setWindowIcon(programIcon());
    buildBars();
    buildWorkspace();
    restoreLayout();
    attachViews();
    presenter_ = std::make_unique<Presenter>(*this, *ui_, appearance_, match_, reasoning_);
    connectFileMenu();
    connectEditMenu();
    connectGameMenu();
    connectPlayActions();
    connectChapterMenu();
    connectViewMenu();
    connectLessonsMenu();
    connectHelpMenu();
    study_.onSceneChange(this, &MainWindow::updateActions);
    connect(&match_, &Match::statusChanged, this, &MainWindow::updateActions);
    // The window holds every action too, so that shortcuts work while the menu bar is hidden.
    addActions(findChildren<QAction*>(Qt::FindDirectChildrenOnly));
    onLanguageChange(this, [this] { retranslate(); });
    writeOwnTexts();
    ui_->board->setFocus();
}

MainWindow::~MainWindow() {
    // The views refer to members, which would otherwise go first.
    presenter_.reset();
    delete takeCentralWidget();
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ApplicationPaletteChange) {
        QMetaObject::invokeMethod(&appearance_, &Appearance::refresh, Qt::QueuedConnection);
    }
    // A widget without a tip of its own leaves the event to the window.
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QWidget* widget = childAt(help->pos());
        const QString text = widget != nullptr ? textAt(*widget, widget->mapFrom(this, help->pos())) : QString();
        QToolTip::showText(help->globalPos(), withTermsExplained({}, text), widget,
                           widget != nullptr
                               ? QRect(widget->mapFrom(this, help->pos()), QSize()).marginsAdded({24, 12, 24, 12})
                               : QRect());
        return true;
    }
    return QMainWindow::event(event);
}

// The examples and the lessons change language too, unless the user has made them their own.
void MainWindow::switchLanguage(const QString& language) {
    const auto builtIn = [] {
        std::vector<Lesson> documents = bundledLessons(currentLanguage());
        documents.emplace_back().chapters = exampleChapters();
        return documents;
    };
    const std::vector<Lesson> before = builtIn();
    const auto isShown = [this](const Lesson& lesson) {
        return std::ranges::equal(lesson.chapters, document_.chapters(), [](Chapter one, const Chapter& other) {
            one.staging = other.staging;
            return one == other;
        });
    };
    const auto shown = static_cast<std::size_t>(std::ranges::find_if(before, isShown) - before.begin());
    setLanguage(language);
    appearance_.apply();
    notice_->say({});
    if (shown < before.size() && files_.path().isEmpty() && document_.undoStack()->count() == 0 &&
        document_.undoStack()->isClean()) {
        Lesson translated = builtIn()[shown];
        for (std::size_t index = 0; index < std::min(translated.chapters.size(), document_.chapters().size());
             ++index) {
            translated.chapters[index].staging = document_.chapters()[index].staging;
        }
        document_.reset({translated.chapters, document_.currentIndex()});
        files_.rename(translated.title);
    }
}

// Nothing here measures text, so it is done while the fonts are being listed.
void MainWindow::buildBars() {
    ui_->Ui::MainWindow::setupUi(this);
    connectLanguageMenu();
    dressActions();
    ensurePolished();
    for (const QAction* action : ui_->toolBar->actions()) {
        // An icon keeps what it has drawn.
        std::ignore = action->icon().pixmap(ui_->toolBar->iconSize(), devicePixelRatio(),
                                            action->isEnabled() ? QIcon::Normal : QIcon::Disabled,
                                            action->isChecked() ? QIcon::On : QIcon::Off);
    }
}

void MainWindow::buildWorkspace() {
    setCentralWidget(new QWidget(this));
    ui_->Ui::Workspace::setupUi(centralWidget());
    ui_->chapterButton->setDefaultAction(ui_->editChapter);
    ui_->termsButton->setDefaultAction(ui_->explainTerms);
}

void MainWindow::restoreLayout() {
    ui_->columns->setStretchFactor(0, 1);
    ui_->columns->setSizes({1000, 332});

    ui_->sideColumn->setSizes({3400, 3200});
    const QSettings settings;
    if (!restoreGeometry(settings.value("layout/window").toByteArray())) {
        const QSize room = screen()->availableSize();
        if (room.width() <= width() || room.height() <= height() + 40) {
            resize(size().boundedTo(room - QSize(0, 40)));
            setWindowState(Qt::WindowMaximized);
        }
    }
    for (QSplitter* splitter : {ui_->columns, ui_->sideColumn}) {
        splitter->restoreState(settings.value("layout/" + splitter->objectName()).toByteArray());
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        presenter_->setPresenting(false);
    }
    QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayClose());
    if (presenter_->presenting()) {
        return;  // that layout is not the user's own
    }
    QSettings settings;
    settings.setValue("layout/window", saveGeometry());
    for (const QSplitter* splitter : {ui_->columns, ui_->sideColumn}) {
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
        } else if (path.endsWith(".lua", Qt::CaseInsensitive)) {
            scriptActions_.editRules(path);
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
        settings.answers = settings.answers && study_.shows(Reveal::Moves);
        if (const std::optional<CellRef>& cell = study_.selectedCell()) {
            // A sum's heap games share their chart, unless the dialog is told otherwise.
            const auto heapGames =
                std::ranges::count_if(study_.position().rulesets(),
                                      [](const SharedRuleset& game) { return game->as<Sequence>() != nullptr; });
            settings.component =
                figure == "sg" && heapGames > 1 && !study_.position()[cell->component].board().isRow()
                    ? settings.component
                    : cell->component;
            settings.move = study_.selectedMove();
        }
        if (figure == ui_->charts->chartName() && ui_->charts->sequenceOptions() != SequenceOptions()) {
            settings.sequence = ui_->charts->sequenceOptions();
        }
        if (const std::optional<View> zoom = ui_->charts->zoom(); zoom && figure == ui_->charts->chartName()) {
            settings.x = zoom->x;
            settings.y = zoom->y == Range() ? std::nullopt : std::optional(zoom->y);
        }
    };
    const QFileInfo file(files_.path());
    QString figure = ui_->charts->showsGraph() ? graphFigure : ui_->charts->chartName();
    figure = study_.analysis() && study_.shows(Reveal::Values) && ui_->charts->room() != Staging::ChartRoom::Closed
                 ? figure
                 : boardFigure;
    ExportDialog dialog({document_.chapters(), document_.currentIndex(), study_.findings(), figure, fromWindow,
                         files_.path().isEmpty() ? "figure" : file.dir().filePath(file.completeBaseName())},
                        study_.budget(), this);
    dialog.exec();
    document_.setField(&Chapter::figures, dialog.settings(), {tr("Figure settings")});
}

void MainWindow::compare() {
    const std::optional<Chapter> proof = askForComparison(ui_->positionBar->text(), study_, this);
    if (proof && study_.attempt(
                     [&] { document_.insertChapters(document_.currentIndex() + 1, {*proof}, {tr("Compare")}); })) {
        ui_->movesTabs->setCurrentWidget(ui_->notes);

        match_.setPlaying(true);
        ui_->board->setFocus();
    }
}

void MainWindow::attachViews() {
    ui_->chapters->attach(study_);
    ui_->positionBar->attach(study_);
    ui_->verdict->attach(match_, reasoning_);
    ui_->ruleLine->attach(study_);
    ui_->playBar->hold<PlayBar>(
        [this](PlayBar& bar) { bar.attach(match_, ui_->hint, ui_->stepBack, ui_->stepForward); });
    connect(ui_->board, &BoardView::promptChanged, ui_->playBar, [this](const QString& prompt) {
        if (match_.playing()) {
            ui_->playBar->panel<PlayBar>().setPrompt(prompt);
        }
    });
    ui_->board->attach(match_);
    ui_->charts->attach(match_);
    // The board must not change its size under the mouse that is editing it.
    connect(&document_, &Document::historyChanged, this, [this] {
        if (document_.current().history.record().nodes.size() == 1 && !ui_->board->underMouse()) {
            ui_->charts->reconsiderRoom();
        }
    });
    // What the user has asked for comes before the analysis, which may go on for long.
    notice_ = new Notice(centralWidget(),
                         {&files_.writeTask(), &files_.readTask(), &task_, &match_.task(), &match_.quiz().task(),
                          &study_.task(), &study_.searchTask(), &reasoning_.task(), &review_.task(),
                          &ui_->charts->copyTask(), &ui_->charts->fillTask()});
    connect(&study_, &Study::announced, notice_, &Notice::say);
    connect(&document_, &Document::nodeChanged, notice_, [this] { notice_->say({}); });
    connect(&document_, &Document::enteredChapter, notice_, [this] { notice_->say({}); });
    ui_->moveList->hold<MoveList>([this](MoveList& moves) {
        connect(&moves, &MoveList::titleChanged, this, [this](const QString& title) {
            if (ui_->movesTabs->tabText(0) != title) {
                ui_->movesTabs->setTabText(0, title);
            }
        });
        connect(&moves, &MoveList::emptiedWithFocus, this, [this] { ui_->board->setFocus(); });
        moves.attach(study_);
    });
    ui_->history->hold<HistoryPanel>([this](HistoryPanel& history) { history.attach(match_, review_); });
    ui_->notes->hold<NotesPanel>([this](NotesPanel& notes) {
        notes.attach(study_);
        connect(&notes, &NotesPanel::editWanted, ui_->chapters, &ChapterTabs::editChapter);
    });
    ui_->why->hold<WhyPanel>([this](WhyPanel& why) { why.attach(reasoning_); });
    ui_->rules->hold<RulesPanel>([this](RulesPanel& rules) { rules.attach(study_); });
    attachToolbox();
}

// Properties has a tab only beside games that give it something to say, or once it has been asked for.
void MainWindow::attachToolbox() {
    connect(ui_->charts, &ChartPanel::taskAdded, notice_, &Notice::watch);
    ui_->properties->hold<PropertiesPanel>([this](PropertiesPanel& properties) {
        properties.attach(study_);
        for (BackgroundTask* task : properties.tasks()) {
            notice_->watch(task);
        }
    });
    const auto offerTab = [this] {
        const int tab = ui_->textTabs->indexOf(ui_->properties);
        const bool offered = ui_->textTabs->currentIndex() == tab || PropertiesPanel::suits(study_.position());
        if (ui_->textTabs->isTabVisible(tab) != offered) {
            ui_->textTabs->setTabVisible(tab, offered);
        }
    };
    connect(&study_, &Study::positionChanged, this, offerTab);
    connect(ui_->textTabs, &QTabWidget::currentChanged, this, offerTab);
    offerTab();
}

}  // namespace nimscope
