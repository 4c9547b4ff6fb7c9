#include "app/dialogs/dialogs.h"
#include "app/dialogs/typing_dialog.h"
#include "ui_chapter_dialog.h"

namespace nimscope {

void editChapterDetails(Document& document, QWidget* parent) {
    TypingDialog dialog(parent);
    Ui::ChapterDialog ui;
    ui.setupUi(&dialog);
    QObject::connect(ui.buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(ui.buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    const Chapter before = document.current();
    ui.title->setText(before.title);
    ui.title->selectAll();
    ui.notes->setPlainText(before.notes);
    ui.question->setCurrentIndex(static_cast<int>(before.question));
    ui.answer->setPlainText(before.answer);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const auto question = static_cast<Question>(ui.question->currentIndex());
    if (std::tuple(ui.title->text(), ui.notes->toPlainText(), question, ui.answer->toPlainText()) !=
        std::tie(before.title, before.notes, before.question, before.answer)) {
        document.undoStack()->beginMacro(dialog.windowTitle());
        document.setField(&Chapter::title, ui.title->text(), {});
        document.setField(&Chapter::notes, ui.notes->toPlainText(), {});
        document.setField(&Chapter::question, question, {});
        document.setField(&Chapter::answer, ui.answer->toPlainText(), {});
        document.undoStack()->endMacro();
    }
}

}  // namespace nimscope
