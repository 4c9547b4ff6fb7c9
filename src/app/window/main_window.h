#pragma once

#include <QMainWindow>
#include <memory>

#include "app/window/appearance.h"
#include "app/window/course_guide.h"
#include "app/window/importer.h"
#include "app/window/position_actions.h"
#include "app/window/presenter.h"
#include "app/window/script_actions.h"
#include "app/window/window_widgets.h"
#include "document/review.h"
#include "document/study.h"

namespace nimscope {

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
    [[nodiscard]] CourseGuide& guide() { return guide_; }
    [[nodiscard]] Presenter& presenter() { return *presenter_; }
    void switchLanguage(const QString& language);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildBars();
    void buildWorkspace();
    void attachViews();
    void attachToolbox();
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
    void dressActions();
    void retranslate();
    void writeOwnTexts();
    void updateActions();

    Appearance appearance_;
    Document document_;
    Study study_;
    Match match_;
    Reasoning reasoning_;
    Review review_;
    BackgroundTask task_{study_.budget()};  // for all long work but the analysis
    PositionActions positionActions_;
    ScriptActions scriptActions_;
    FileActions files_;
    CourseGuide guide_;
    Importer importer_;
    std::unique_ptr<WindowWidgets> ui_;
    std::unique_ptr<Presenter> presenter_;
    Notice* notice_ = nullptr;
};

}  // namespace nimscope
