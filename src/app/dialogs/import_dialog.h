#pragma once

#include <QDialog>
#include <memory>

#include "document/importing.h"

namespace nimscope {
namespace Ui {
class ImportDialog;
}

// Shows what imported text comes to in each format, or what is wrong with it, and lets the user choose.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(std::vector<Reading> readings, QWidget* parent);
    ~ImportDialog() override;

    [[nodiscard]] const std::vector<Position>& positions() const;

private:
    void showResult();

    std::unique_ptr<Ui::ImportDialog> ui_;
    std::vector<Reading> readings_;
};

}  // namespace nimscope
