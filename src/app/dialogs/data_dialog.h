#pragma once

#include <QDialog>
#include <memory>

#include "document/background_task.h"
#include "figures/charts/chart.h"

namespace nimscope {
namespace Ui {
class DataDialog;
}

class Notice;

// A chart's numbers as a table, to read and to copy.
class DataDialog : public QDialog {
    Q_OBJECT

public:
    DataDialog(const QString& title, DataTable table, QWidget* parent);
    ~DataDialog() override;

private:
    void copy();

    std::unique_ptr<Ui::DataDialog> ui_;
    DataTable table_;
    BackgroundTask task_;
    Notice* notice_ = nullptr;
};

}  // namespace nimscope
