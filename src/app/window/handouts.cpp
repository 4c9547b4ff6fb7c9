#include "app/window/handouts.h"

#include <QPrintDialog>
#include <QPrinter>

#include "app/dialogs/standard_dialogs.h"
#include "common/wording.h"

namespace nimscope {

Handout handoutOf(const std::vector<Chapter>& chapters, const QString& title, bool answers) {
    Handout handout{title, {}, answers};
    for (const Chapter& chapter : chapters) {
        handout.sections.push_back({chapter.title,
                                    chapter.notes,
                                    chapter.answer,
                                    {chapter.history.start(), chapter.history.record().first, chapter.question}});
    }
    return handout;
}

void Handouts::save(bool answers) {
    const QString path =
        chooseFileToWrite(window_, tr("Save the handout"), answers ? tr("solutions") : tr("handout"), "pdf", "PDF");
    if (path.isEmpty()) {
        return;
    }
    task_.start(
        tr("Writing the handout"),
        [path, content = handoutPdf(handoutOf(study_.document().chapters(), {}, answers))](const Job& job) {
            writeFile(path, content, job);
            return true;
        },
        [this, path](bool) { emit study_.announced(tr("The handout is in %1.").arg(path)); },
        [this, path](const Error& error) {
            warn(window_, tr("%1 was not written: %2.").arg(path, toQString(error.report())));
        });
}

void Handouts::print(bool answers) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    QPrintDialog dialog(printer.get(), window_);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    printer->setFullPage(true);  // the handout keeps margins of its own
    task_.start(
        tr("Printing"),
        [printer, handout = handoutOf(study_.document().chapters(), {}, answers)](const Job& job) {
            paintHandout(handout, *printer, job);
            return true;
        },
        [this](bool) { emit study_.announced(tr("The handout has gone to the printer.")); },
        [this](const Error& error) { warn(window_, asSentence(error.report())); });
}

}  // namespace nimscope
