#include <QRegularExpression>
#include <QScrollBar>

#include "app/dialogs/dialogs.h"
#include "app/dialogs/typing_dialog.h"
#include "common/wording.h"
#include "figures/text/markdown.h"
#include "ui_chapter_dialog.h"

namespace nimscope {
namespace {

// A chapter's texts, its name and its question, beside a preview of them.
class ChapterDialog final : public TypingDialog {
    Q_DECLARE_TR_FUNCTIONS(nimscope::ChapterDialog)

public:
    ChapterDialog(const Document& document, QWidget* parent)
        : TypingDialog(parent), document_(document), chapter_(document.current()) {
        ui_.setupUi(this);
        ui_.title->setText(chapter_.title);
        ui_.title->selectAll();
        ui_.name->setText(chapter_.name);
        ui_.form->setRowVisible(ui_.nameProblem, false);
        connect(ui_.name, &QLineEdit::textChanged, this, &ChapterDialog::followName);
        ui_.notes->setPlainText(chapter_.notes);
        ui_.question->setCurrentIndex(static_cast<int>(chapter_.question));
        ui_.sizes->setRange(
            {static_cast<std::int64_t>(chapter_.sizes.first), static_cast<std::int64_t>(chapter_.sizes.last)});
        ui_.wording->setText(chapter_.wording);
        ui_.hints->setPlainText(chapter_.hints.join("\n\n"));
        connect(ui_.hints, &QPlainTextEdit::textChanged, this, &ChapterDialog::readHints);
        ui_.answer->setPlainText(chapter_.answer);
        ui_.formulas->setChecked(chapter_.setsFormulas);
        ui_.form->setRowVisible(ui_.formulas, !chapter_.setsFormulas);
        connect(ui_.buttons, &QDialogButtonBox::accepted, this, &ChapterDialog::accept);
        connect(ui_.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        for (QPlainTextEdit* text : {ui_.notes, ui_.answer}) {
            connect(text, &QPlainTextEdit::textChanged, this, &ChapterDialog::preview);
        }
        connect(ui_.wording, &QLineEdit::textChanged, this, &ChapterDialog::preview);
        connect(ui_.formulas, &QCheckBox::toggled, this, &ChapterDialog::preview);
        connect(ui_.question, &QComboBox::currentIndexChanged, this, &ChapterDialog::followQuestion);
        connect(ui_.sizes, &RangeEdit::edited, this, &ChapterDialog::followQuestion);
        followQuestion();
    }

    [[nodiscard]] const Chapter& chapter() const { return chapter_; }

    void startAtName() const {
        ui_.title->deselect();
        ui_.name->setFocus();
        ui_.name->selectAll();
    }

    void accept() override {
        if (!ui_.nameProblem->text().isEmpty()) {
            ui_.name->setFocus();
            return;
        }
        if (!sizesAreRead_) {
            ui_.sizes->setFocus();
            return;
        }
        chapter_.title = ui_.title->text();
        chapter_.setsFormulas = chapter_.setsFormulas || !chapter_.hasFormulas();
        QDialog::accept();
    }

private:
    void followName() {
        chapter_.name = ui_.name->text().trimmed();
        ui_.nameProblem->clear();
        try {
            document_.checkNewName(chapter_.name);
        } catch (const Error& error) {
            ui_.nameProblem->setText(asSentence(error.cause()));
        }
        ui_.form->setRowVisible(ui_.nameProblem, !ui_.nameProblem->text().isEmpty());
    }

    // Throws Error if the question cannot be asked. The position may be set later, so that is only a warning.
    void checkQuestion() {
        if (chapter_.question == Question::MarkHeaps) {
            sizesAreRead_ = false;
            const Range sizes = ui_.sizes->range();
            checkRange(sizes, {0, static_cast<std::int64_t>(limits::count)});
            chapter_.sizes = {static_cast<Count>(sizes.from), static_cast<Count>(sizes.to)};
        }
        sizesAreRead_ = true;
        const Exercise exercise = chapter_.exercise();
        if (exercise.position.empty() || !exercise.position.isLight()) {
            return;
        }
        if (asksForMarks(exercise.question)) {
            std::ignore = positionsToMark(exercise, Job::brief());
        } else if (exercise.question == Question::FindMove &&
                   Analysis(exercise.position, Job::brief()).winning(exercise.mover).count() == 0) {
            throw badInput(
                phrase("Question", "%1 has no winning move in this position").with(nameOf(exercise.mover)));
        }
    }

    void followQuestion() {
        chapter_.question = static_cast<Question>(ui_.question->currentIndex());
        ui_.problem->clear();
        try {
            checkQuestion();
        } catch (const Error& error) {
            ui_.problem->setText(asSentence(error.cause()));
        } catch (const Cancelled&) {
            ui_.problem->clear();  // the chapter itself will tell, once it has had the time
        }
        ui_.form->setRowVisible(ui_.problem, !ui_.problem->text().isEmpty());
        ui_.form->setRowVisible(ui_.sizes, chapter_.question == Question::MarkHeaps);
        ui_.form->setRowVisible(ui_.wording, chapter_.question != Question::None || !ui_.wording->text().isEmpty());
        ui_.form->setRowVisible(ui_.hints, chapter_.question != Question::None || !chapter_.hints.isEmpty());
        ui_.wording->setPlaceholderText(toQString(wordingOf(chapter_.exercise())));
        preview();
    }

    void readHints() {
        chapter_.hints =
            ui_.hints->toPlainText().trimmed().split(QRegularExpression(R"(\s*\n\s*\n)"), Qt::SkipEmptyParts);
        preview();
    }

    void preview() {
        chapter_.notes = ui_.notes->toPlainText();
        chapter_.wording = ui_.wording->text().trimmed();
        chapter_.answer = ui_.answer->toPlainText();
        chapter_.setsFormulas = ui_.formulas->isChecked();
        const QString question = chapter_.wording.isEmpty() ? ui_.wording->placeholderText() : chapter_.wording;
        QStringList parts{chapter_.notes, question.isEmpty() ? question : "#### " + question,
                          numberedHints(chapter_.hints), chapter_.answer};
        parts.removeAll({});
        const int scrolled = ui_.preview->verticalScrollBar()->value();
        showMarkdown(*ui_.preview, parts.join("\n\n"), chapter_.setsFormulas);
        ui_.preview->verticalScrollBar()->setValue(scrolled);
    }

    Ui::ChapterDialog ui_;
    const Document& document_;
    Chapter chapter_;
    bool sizesAreRead_ = true;
};

}  // namespace

void editChapterDetails(Document& document, QWidget* parent, ChapterField first) {
    ChapterDialog dialog(document, parent);
    if (first == ChapterField::Name) {
        dialog.startAtName();
    }
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const auto change = [&](auto... fields) {
        if (dialog.chapter().name != document.current().name ||
            ((dialog.chapter().*fields != document.current().*fields) || ...)) {
            document.undoStack()->beginMacro(dialog.windowTitle());
            (document.setField(fields, dialog.chapter().*fields, {}), ...);
            document.setName(dialog.chapter().name, {});
            document.undoStack()->endMacro();
        }
    };
    change(&Chapter::title, &Chapter::notes, &Chapter::sizes, &Chapter::question, &Chapter::wording,
           &Chapter::hints, &Chapter::answer, &Chapter::setsFormulas);
}

}  // namespace nimscope
