#pragma once

#include <QMainWindow>
#include <memory>

#include "app/appearance.h"
#include "app/file_actions.h"
#include "app/handouts.h"
#include "app/importer.h"
#include "app/position_actions.h"
#include "app/presenter.h"
#include "app/script_actions.h"
#include "document/review.h"
#include "document/study.h"

namespace nimscope {
namespace Ui {
class MainWindow;
}

class Notice;

// Owns the document, and joins the menus to the parts that do the work.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    // A language must have been set.
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Study& study() { return study_; }
    [[nodiscard]] FileActions& files() { return files_; }
    [[nodiscard]] Presenter& presenter() { return *presenter_; }
    void switchLanguage(const QString& language);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void attachViews();
    void restoreLayout();
    void exportFigure();
    void compare();
    // In main_window_menus.cpp.
    void connectFileMenu();
    void connectEditMenu();
    void connectGameMenu();
    void connectPlayActions();
    void connectChapterMenu();
    void connectViewMenu();
    void connectLessonsMenu();
    void connectLanguageMenu();
    void connectHelpMenu();
    void retranslate();
    void updateActions();

    Appearance appearance_;
    Document document_;
    Study study_;
    Match match_;
    Reasoning reasoning_;
    Review review_;
    BackgroundTask task_;  // for all long work but the analysis
    PositionActions positionActions_;
    ScriptActions scriptActions_;
    FileActions files_;
    Importer importer_;
    Handouts handouts_;
    std::unique_ptr<Ui::MainWindow> ui_;
    std::unique_ptr<Presenter> presenter_;
    Notice* notice_ = nullptr;
};

}  // namespace nimscope
