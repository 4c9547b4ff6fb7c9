#include "app/panels/notes_panel.h"

#include <QEvent>
#include <QScrollBar>

#include "app/widgets/form.h"
#include "figures/markdown.h"

namespace nimscope {

NotesPanel::NotesPanel(QWidget* parent) : QTextBrowser(parent) { setOpenLinks(false); }

void NotesPanel::attach(Study& study) {
    study_ = &study;
    onLanguageChange(this, [this] { refresh(); });
    connect(&study, &Study::revealChanged, this, &NotesPanel::refresh);
    connect(&study.document(), &Document::detailsChanged, this, &NotesPanel::refresh);
    refresh();
}

void NotesPanel::refresh() {
    const Chapter& chapter = study_->document().current();
    const bool answered = study_->shows(Reveal::Moves) && !chapter.answer.trimmed().isEmpty();
    QString markdown = answered ? chapter.notes + "\n\n---\n\n" + chapter.answer : chapter.notes;
    if (markdown.trimmed().isEmpty()) {
        markdown = '*' + tr("This chapter has no notes. Double-click here to write some.") + '*';
    }
    if (std::exchange(shown_, markdown) == markdown) {
        return;
    }
    QTextDocument* old = document()->parent() == this ? document() : nullptr;
    QTextDocument* notes = safeMarkdown(markdown, font()).release();
    notes->setParent(this);
    notes->setDocumentMargin(10);
    setDocument(notes);
    delete old;
    if (answered && study_->startedHidden()) {
        moveCursor(QTextCursor::End);  // the answer is what has just come
    }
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
