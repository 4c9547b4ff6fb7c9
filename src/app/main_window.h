#pragma once

#include <QMainWindow>
#include <memory>

#include "app/appearance.h"
#include "app/file_actions.h"
#include "app/importer.h"
#include "app/position_actions.h"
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
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Study& study() { return study_; }
    [[nodiscard]] FileActions& files() { return files_; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void attachViews();
    void restoreLayout();
    void exportFigure();
    void connectFileMenu();
    void connectEditMenu();
    void connectGameMenu();
    void connectViewMenu();
    void connectHelpMenu();
    void updateActions();

    Appearance appearance_;
    Document document_;
    Study study_;
    BackgroundTask task_;  // for all long work but the analysis
    PositionActions positionActions_;
    FileActions files_;
    Importer importer_;
    std::unique_ptr<Ui::MainWindow> ui_;
    Notice* notice_ = nullptr;
};

}  // namespace nimscope
