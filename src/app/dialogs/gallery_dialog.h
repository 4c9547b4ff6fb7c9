#pragma once

#include <memory>

#include "app/dialogs/typing_dialog.h"
#include "model/game/ruleset.h"

class QPushButton;

namespace nimscope {
namespace Ui {
class GalleryDialog;
}

// Every game, with a picture and its rules. A family's parameters are put into words as they are typed.
class GalleryDialog : public TypingDialog {
    Q_OBJECT

public:
    GalleryDialog(const Scripts& scripts, QWidget* parent);
    ~GalleryDialog() override;

    // Null while no game is chosen, or its parameters are wrong.
    [[nodiscard]] const SharedRuleset& chosen() const { return chosen_; }
    // Whether it was closed for the rule editor.
    [[nodiscard]] bool wantsOwnRules() const { return wantsOwnRules_; }
    void accept() override;

protected:
    [[nodiscard]] bool holdsTyping() const override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search(const QString& text);
    void showCurrent();
    void readParameters();

    std::unique_ptr<Ui::GalleryDialog> ui_;
    QPushButton* add_;
    std::vector<SharedRuleset> games_;
    SharedRuleset chosen_;
    bool wantsOwnRules_ = false;
};

}  // namespace nimscope
