#pragma once

#include <memory>

#include "app/dialogs/typing_dialog.h"
#include "document/background_task.h"
#include "document/chapter.h"

class QPushButton;

namespace nimscope {
namespace Ui {
class CompareDialog;
}

// Compares two positions as they are typed. It is accepted to play their difference.
class CompareDialog : public TypingDialog {
    Q_OBJECT

public:
    CompareDialog(const QString& first, Scripts scripts, QWidget* parent);
    ~CompareDialog() override;

    // Empty until the two are compared.
    [[nodiscard]] const std::optional<Chapter>& proof() const { return proof_; }

private:
    void compare();
    void show(const QString& relation, const QString& meaning, const QString& values, const QString& error);

    std::unique_ptr<Ui::CompareDialog> ui_;
    Scripts scripts_;
    QPushButton* play_;
    std::optional<Chapter> proof_;
    BackgroundTask task_;
};

}  // namespace nimscope
