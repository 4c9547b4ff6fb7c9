#include "app/dialogs/typing_dialog.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

#include "app/dialogs/standard_dialogs.h"

namespace nimscope {

bool TypingDialog::holdsTyping() const {
    return std::ranges::any_of(
               findChildren<QLineEdit*>(),
               [](const QLineEdit* line) { return line->isModified() && !line->text().isEmpty(); }) ||
           std::ranges::any_of(findChildren<QPlainTextEdit*>(),
                               [](const QPlainTextEdit* text) { return text->document()->isModified(); });
}

bool TypingDialog::mayDiscard() {
    if (!holdsTyping()) {
        return true;
    }
    MessageBox question(QMessageBox::Question, tr("Discard what you have typed?"),
                        QMessageBox::Discard | QMessageBox::Cancel, this);
    question.button(QMessageBox::Discard)->setText(tr("&Discard"));
    question.button(QMessageBox::Cancel)->setText(tr("&Keep editing"));
    question.setDefaultButton(QMessageBox::Cancel);
    return question.exec() == QMessageBox::Discard;
}

void TypingDialog::reject() {
    if (mayDiscard()) {
        dismiss();
    }
}

}  // namespace nimscope
