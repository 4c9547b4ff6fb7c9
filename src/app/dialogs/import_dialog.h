#pragma once

#include <QDialog>
#include <memory>

#include "document/background_task.h"
#include "document/importing.h"

namespace nimscope {
namespace Ui {
class ImportDialog;
}

// Shows what imported text comes to in each format, or what is wrong with it, and lets the user choose.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    // With the path of the file that was read, the user may have it read again in another encoding.
    ImportDialog(std::vector<Reading> readings, const QString& path, QWidget* parent);
    ~ImportDialog() override;

    [[nodiscard]] const std::vector<Position>& positions() const;

private:
    void setReadings(std::vector<Reading> readings);
    void showResult();

    std::unique_ptr<Ui::ImportDialog> ui_;
    std::vector<Reading> readings_;
    BackgroundTask task_;
};

}  // namespace nimscope
