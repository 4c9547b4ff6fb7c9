#include "app/window/chapter_tabs.h"

#include <QScopedValueRollback>

#include "app/dialogs/dialogs.h"
#include "common/wording.h"
#include "document/examples.h"

namespace nimscope {

ChapterTabs::ChapterTabs(QWidget* parent) : QTabBar(parent) {
    setExpanding(false);
    setMovable(true);
}

void ChapterTabs::attach(Study& study) {
    Document& document = study.document();
    study_ = &study;
    document_ = &document;
    connect(&document, &Document::chaptersChanged, this, &ChapterTabs::refresh);
    connect(&document, &Document::detailsChanged, this, &ChapterTabs::refresh);
    connect(&document, &Document::enteredChapter, this,
            [this] { setCurrentIndex(static_cast<int>(document_->currentIndex())); });
    connect(this, &QTabBar::tabBarDoubleClicked, this, &ChapterTabs::editChapter);
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        if (!refreshing_) {
            document_->setCurrentIndex(static_cast<std::size_t>(index));
        }
    });
    // While a tab is dragged, the bar reports its neighbour as the one that moves.
    connect(this, &QTabBar::tabMoved, this, [this] {
        document_->moveChapter(document_->currentIndex(), static_cast<std::size_t>(currentIndex()));
    });
    refresh();
}

void ChapterTabs::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    const std::vector<Chapter>& chapters = document_->chapters();
    while (count() > std::ssize(chapters)) {
        ++changes_;
        removeTab(count() - 1);
    }
    for (int index = 0; index < std::ssize(chapters); ++index) {
        const Chapter& chapter = chapters[static_cast<std::size_t>(index)];
        const QString title = chapter.name.isEmpty() || chapter.name == chapter.title
                                  ? chapter.title
                                  : chapter.name + " = " + chapter.title;
        QString text = fontMetrics().elidedText(title.simplified(), Qt::ElideRight, 14 * fontMetrics().height());
        const QString tip = text == title ? QString() : asToolTip(title);
        text.replace('&', "&&");  // a single one would mark a shortcut
        if (index < std::ssize(solved_) && solved_[static_cast<std::size_t>(index)]) {
            text.prepend("✓ ");
        }
        if (index == count()) {
            ++changes_;
            addTab(text);
        } else if (tabText(index) != text) {
            ++changes_;
            setTabText(index, text);
        }
        setTabToolTip(index, tip);
    }
    const int changes = std::exchange(changes_, 0);
    if (changes > fewChanges) {
        setElideMode(elideMode());  // lays the tabs out afresh
    }
    if (changes > 0) {
        updateGeometry();  // a hidden bar does not, and Windows lays a maximised window out before it shows
    }
    setCurrentIndex(static_cast<int>(document_->currentIndex()));
}

void ChapterTabs::setSolved(std::vector<bool> solved) {
    if (solved != solved_) {
        solved_ = std::move(solved);
        refresh();
    }
}

// A tab bar measures all its tabs after each change to one, so amid many changes they are not measured.
QSize ChapterTabs::tabSizeHint(int index) const {
    return changes_ > fewChanges ? QSize(1, 1) : QTabBar::tabSizeHint(index);
}

QSize ChapterTabs::minimumTabSizeHint(int index) const {
    return changes_ > fewChanges ? QSize(1, 1) : QTabBar::minimumTabSizeHint(index);
}

void ChapterTabs::addChapter() {
    study_->attempt([this] {
        document_->insertChapters(document_->currentIndex() + 1, {chapterOf(tr("Chapter %1").arg(count() + 1), {})},
                                  {tr("New chapter")});
    });
}

void ChapterTabs::duplicateChapter() {
    Chapter copy = document_->current();
    copy.title = tr("%1 (copy)").arg(copy.title);
    study_->attempt(
        [&] { document_->insertChapters(document_->currentIndex() + 1, {copy}, {tr("Duplicate chapter")}); });
}

void ChapterTabs::editChapter() { editChapterDetails(*document_, this); }

void ChapterTabs::nameChapter() { editChapterDetails(*document_, this, ChapterField::Name); }

void ChapterTabs::step(int chapters) { setCurrentIndex((currentIndex() + chapters + count()) % count()); }

}  // namespace nimscope
