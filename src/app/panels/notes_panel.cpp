#include "app/panels/notes_panel.h"

#include <QAbstractTextDocumentLayout>
#include <QEvent>
#include <QScrollBar>
#include <QTextBlock>

#include "app/widgets/form.h"
#include "figures/lessons/handout.h"
#include "figures/text/markdown.h"

namespace nimscope {

NotesPanel::NotesPanel(QWidget* parent) : QTextBrowser(parent) { setOpenLinks(false); }

void NotesPanel::attach(Match& match) {
    Study& study = match.study();
    study_ = &study;
    quiz_ = &match.quiz();
    connect(quiz_, &Quiz::hintsChanged, this, &NotesPanel::refresh);
    onLanguageChange(this, [this] { refresh(); });
    connect(&study, &Study::revealChanged, this, &NotesPanel::refresh);
    connect(&study.document(), &Document::detailsChanged, this, &NotesPanel::refresh);
    connect(&study.document(), &Document::annotationsChanged, this, &NotesPanel::refresh);
    connect(&study.document(), &Document::nodeChanged, this, &NotesPanel::refresh);
}

void NotesPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Chapter& chapter = study_->document().current();
    const bool answered = study_->shows(Reveal::Moves) && !chapter.answer.trimmed().isEmpty();
    const QString answer = "**" + tr("Answer") + "**\n\n" + chapter.answer;
    const QString hints = answered ? QString() : numberedHints(quiz_->hints(), quiz_->hintCount());
    QStringList parts{chapter.notes, hints, answered ? answer : QString()};
    parts.removeAll({});
    QString markdown = parts.join("\n\n---\n\n");
    const QString comment = chapter.history.annotationAt(chapter.history.record().current).comment;
    const QString lead = comment.isEmpty() ? comment : "> " + comment.simplified() + "\n\n";
    markdown.prepend(lead);
    if (markdown.trimmed().isEmpty()) {
        markdown = '*' + tr("This chapter has no notes. Double-click here to write some.") + '*';
    }
    if (const std::pair wanted(markdown, chapter.setsFormulas); std::exchange(shown_, wanted) == wanted) {
        return;
    }
    answerBlock_.reset();
    showMarkdown(*this, markdown, chapter.setsFormulas);
    if (answered && study_->startedHidden()) {
        answerBlock_ = std::max(
            document()->blockCount() - safeMarkdown(answer, font(), chapter.setsFormulas)->blockCount(), 0);
    } else if (!hints.isEmpty()) {
        answerBlock_ = document()->blockCount() - 1;
    }
    showAnswer();
}

int NotesPanel::topOfAnswer() const {
    return qFloor(document()
                      ->documentLayout()
                      ->blockBoundingRect(document()->findBlockByNumber(answerBlock_.value_or(0)))
                      .top());
}

int NotesPanel::heightOfAnswer() const { return qCeil(document()->size().height()) - topOfAnswer() + 8; }

// A panel that is hidden, or about to change its size, cannot yet scroll to the right place. So this is done anew.
void NotesPanel::showAnswer() {
    if (answerBlock_) {
        const int top = topOfAnswer() - 4;
        verticalScrollBar()->setMaximum(std::max(qCeil(document()->size().height()) - viewport()->height(), 0));
        verticalScrollBar()->setValue(top);
    }
}

void NotesPanel::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    showAnswer();
}

void NotesPanel::showEvent(QShowEvent* event) {
    QTextBrowser::showEvent(event);
    refresh();
    showAnswer();
}

void NotesPanel::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::FontChange && study_ != nullptr) {
        shown_.reset();
        refresh();
    }
}

void NotesPanel::mouseDoubleClickEvent(QMouseEvent* /*event*/) { emit editWanted(); }

}  // namespace nimscope
