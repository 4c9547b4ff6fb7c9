#pragma once

#include <QDialog>

namespace nimscope {

// The base of every dialog that would lose typing if it closed. Esc, the window's close button and reject() ask
// first.
class TypingDialog : public QDialog {
    Q_OBJECT

public:
    using QDialog::QDialog;

    void reject() override;
    // Closes without asking, for a button beside fields that are quickly typed again.
    void dismiss() { QDialog::reject(); }

protected:
    // By default, whether any text field has been typed in since the program last set it.
    [[nodiscard]] virtual bool holdsTyping() const;
    // Asks the user, if there is typing to lose.
    [[nodiscard]] bool mayDiscard();
};

}  // namespace nimscope
