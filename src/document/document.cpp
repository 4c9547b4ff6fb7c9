#include "document/document.h"

#include <algorithm>

#include "document/position_diff.h"

namespace nimscope {
namespace {

// Holds whichever value the document does not. To absorb a later change, it just keeps its older one.
class Toggle : public QUndoCommand {
public:
    Toggle(const Edit& edit, bool mayAbsorb, std::function<void()> toggle)
        : QUndoCommand(edit.name), gesture_(edit.gesture), mayAbsorb_(mayAbsorb), toggle_(std::move(toggle)) {}

    void undo() override { toggle_(); }
    void redo() override { toggle_(); }
    [[nodiscard]] int id() const override { return gesture_ == 0 ? -1 : gesture_; }
    bool mergeWith(const QUndoCommand* /*later*/) override { return mayAbsorb_; }

private:
    int gesture_;
    bool mayAbsorb_;
    std::function<void()> toggle_;
};

}  // namespace

int Edit::newGesture() {
    static int last = 0;
    return ++last;
}

Document::Document(std::vector<Chapter> chapters, QObject* parent)
    : QObject(parent), chapters_(std::move(chapters)) {
    connect(&undoStack_, &QUndoStack::indexChanged, this, [this] { ++revision_; });
}

Document::~Document() { undoStack_.disconnect(); }

Scripts Document::scripts() const {
    Scripts all = current().allScripts();
    for (const Chapter& chapter : chapters_) {
        addScripts(all, chapter.allScripts());
    }
    return all;
}

void Document::checkNewName(const QString& name) const {
    if (!name.isEmpty() && name != current().name) {
        checkName(name.toStdString(), scripts());
        checkNameIsFree(chapters_, current_, name);
    }
}

void Document::push(const Edit& edit, bool mayAbsorb, std::function<void()> toggle) {
    undoStack_.push(new Toggle(edit, mayAbsorb, std::move(toggle)));
}

void Document::show(std::size_t index) {
    if (std::exchange(current_, index) != index) {
        emit enteredChapter();
    }
}

void Document::setCurrentIndex(std::size_t index) {
    if (index < chapters_.size()) {
        show(index);
    }
}

void Document::goTo(std::size_t node) {
    chapters_[current_].history.goTo(node);
    emit nodeChanged();
}

void Document::reset(Contents contents) {
    chapters_ = std::move(contents.chapters);
    current_ = std::min(contents.current, chapters_.size() - 1);
    ++opening_;
    emit chaptersChanged();
    emit enteredChapter();
    undoStack_.clear();
}

void Document::setHistory(History history, const Edit& edit) {
    const TypedTerms terms = current().terms;
    const bool detaches = !terms.text.isEmpty() && history.start() != current().history.start();
    setHistoryAndTerms(std::move(history), detaches ? TypedTerms() : terms, edit);
    if (detaches) {
        emit announced(tr("This position now stands by itself, and no longer follows %1. Undo restores that.")
                           .arg(terms.names.join(", ")));
    }
}

void Document::setTyped(Position position, const QString& text, const Edit& edit) {
    const History& old = current().history;
    TypedTerms terms = usesNames(chapters_, text) ? TypedTerms(text.simplified()) : TypedTerms();
    const bool atStart = old.record().current == History::root;
    if (position != old.position() || (!atStart && !terms.text.isEmpty())) {
        setHistoryAndTerms(History(std::move(position), old.mover()), std::move(terms), edit);
    } else if (atStart) {
        setHistoryAndTerms(old, std::move(terms), edit);
    }
}

void Document::setName(const QString& name, const Edit& edit) {
    const QString old = current().name;
    if (name == old) {
        return;
    }
    checkNewName(name);
    // Terms may use the new name already, from a chapter that has gone. They follow this one from now on.
    std::vector<Chapter> after = chapters_;
    after[current_].name = name;
    Followers adopted(after, isNameTaken(chapters_, name) ? QString() : name);
    const QString news = adopted.update(after, namesOf(after), scripts());
    Followers(adopted).swapWith(after);
    Followers renamed(after, name.isEmpty() ? QString() : old);
    renamed.rename(old, name);
    push(edit, false,
         [this, index = current_, hidden = name,
          steps = std::array{std::move(adopted), std::move(renamed)}]() mutable {
             std::swap(chapters_[index].name, hidden);
             for (Followers& followers : steps) {
                 followers.swapWith(chapters_);
             }
             std::ranges::reverse(steps);
             show(index);
             emit detailsChanged();
         });
    if (!news.isEmpty()) {
        emit announced(news);
    }
}

void Document::setHistoryAndTerms(History history, TypedTerms terms, const Edit& edit) {
    const History& old = current().history;
    if (history == old && terms == current().terms) {
        return;
    }
    // Followers are held even if the start stays, where a later edit of the same gesture may change it.
    const QString& name = current().name;
    const bool moved = !name.isEmpty() && history.start() != old.start();
    Followers followers(chapters_, moved || history.record().nodes.size() == 1 ? name : QString());
    QString news;
    if (moved) {
        Names names = namesOf(chapters_);
        std::ranges::find(names, name.toStdString(), &NamedPosition::name)->position = history.start();
        news = followers.update(chapters_, std::move(names), scripts());
    }
    // The undo stack keeps only the nodes that differ, or each move would hold all those before it.
    const std::vector<History::Node>& nodes = old.record().nodes;
    const std::ptrdiff_t shared = std::ranges::mismatch(nodes, history.record().nodes).in1 - nodes.begin();
    const auto restOf = [shared](const History::Record& whole) {
        return History::Record{
            whole.first, {whole.nodes.begin() + shared, whole.nodes.end()}, whole.current, whole.annotations};
    };
    PositionDiff start(history.start(), old.start());
    // A step that changes only the terms keeps none of the moves, so it must not absorb one that drops them.
    const bool mayAbsorb = !start.needsBase() && (nodes.size() == 1 || history.record() != old.record());
    push(edit, mayAbsorb,
         [this, shared, restOf, index = current_, fresh = std::optional(std::move(history)),
          start = std::move(start), rest = restOf(old.record()), terms = std::move(terms),
          followers = std::move(followers)]() mutable {
             std::swap(chapters_[index].terms, terms);
             followers.swapWith(chapters_);
             History& shown = chapters_[index].history;
             if (fresh) {
                 shown = *std::exchange(fresh, std::nullopt);
             } else {
                 const auto first = shown.record().nodes.begin();
                 rest.nodes.insert(rest.nodes.begin(), first, first + shared);
                 const History hidden =
                     std::exchange(shown, History(start.applyTo(shown.start()), std::move(rest)));
                 start = PositionDiff(shown.start(), hidden.start());
                 rest = restOf(hidden.record());
             }
             show(index);
             emit historyChanged();
             emit nodeChanged();
         });
    if (!news.isEmpty()) {
        emit announced(news);
    }
}

void Document::annotate(std::size_t node, History::Annotation annotation, const Edit& edit) {
    if (annotation == current().history.annotationAt(node)) {
        return;
    }
    push(edit, true, [this, node, index = current_, hidden = std::move(annotation)]() mutable {
        History& history = chapters_[index].history;
        history.annotate(node, std::exchange(hidden, history.annotationAt(node)));
        show(index);
        emit annotationsChanged();
    });
}

void Document::toggleChapters(std::size_t index, std::size_t count, std::vector<Chapter>& absent) {
    const auto first = chapters_.begin() + static_cast<std::ptrdiff_t>(index);
    if (absent.empty()) {
        absent.assign(first, first + static_cast<std::ptrdiff_t>(count));
        chapters_.erase(first, first + static_cast<std::ptrdiff_t>(count));
    } else {
        chapters_.insert(first, absent.begin(), absent.end());
        absent.clear();
    }
    current_ = std::min(index, chapters_.size() - 1);
    emit chaptersChanged();
    emit enteredChapter();
}

void Document::insertChapters(std::size_t index, std::vector<Chapter> chapters, const Edit& edit) {
    const std::size_t count = chapters.size();
    if (chapters_.size() + count > limits::chapters) {
        throw pastLimit(tooManyChapters());
    }
    for (Chapter& chapter : chapters) {
        chapter.name = isNameTaken(chapters_, chapter.name) ? QString() : chapter.name;
    }
    push(edit, false, [this, index, count, before = current_, absent = std::move(chapters)]() mutable {
        toggleChapters(index, count, absent);
        show(absent.empty() ? index : before);
    });
}

void Document::removeChapter(std::size_t index) {
    if (chapters_.size() > 1) {
        push({tr("Remove chapter")}, false,
             [this, index, absent = std::vector<Chapter>()]() mutable { toggleChapters(index, 1, absent); });
    }
}

void Document::moveChapter(std::size_t from, std::size_t to) {
    if (from == to || to >= chapters_.size()) {
        return;
    }
    push({tr("Move chapter")}, false, [this, from, to]() mutable {
        const Chapter moved = chapters_[from];
        chapters_.erase(chapters_.begin() + static_cast<std::ptrdiff_t>(from));
        chapters_.insert(chapters_.begin() + static_cast<std::ptrdiff_t>(to), moved);
        current_ = to;
        std::swap(from, to);
        emit chaptersChanged();
        emit enteredChapter();
    });
}

}  // namespace nimscope
