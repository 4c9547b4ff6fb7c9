#pragma once

#include <QObject>
#include <QUndoStack>
#include <functional>
#include <vector>

#include "document/named_positions.h"

namespace nimscope {

// Names a change for the Undo menu. Changes in a row that share a gesture other than 0 undo as one.
struct Edit {
    QString name;
    int gesture = 0;

    [[nodiscard]] static int newGesture();
};

// The chapters, and the only way to change them. There is always at least one.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(std::vector<Chapter> chapters, QObject* parent = nullptr);
    ~Document() override;

    [[nodiscard]] const std::vector<Chapter>& chapters() const { return chapters_; }
    [[nodiscard]] std::size_t currentIndex() const { return current_; }
    [[nodiscard]] const Chapter& current() const { return chapters_[current_]; }
    [[nodiscard]] Contents contents() const { return {chapters_, current_}; }
    // What the notation may name here: the current chapter's scripts, then those of the others.
    [[nodiscard]] Scripts scripts() const;
    // The named positions, as the current chapter may use them.
    [[nodiscard]] Names names() const { return namesOf(chapters_, current_); }
    // Throws Error if the current chapter cannot be given this name.
    void checkNewName(const QString& name) const;
    // Goes up with every change that saving would record.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    // Goes up each time that the chapters are replaced by others.
    [[nodiscard]] std::uint64_t opening() const { return opening_; }
    [[nodiscard]] QUndoStack* undoStack() { return &undoStack_; }

    // These only change where one looks, and are not undone.
    void setCurrentIndex(std::size_t index);
    void goTo(std::size_t node);
    template <typename Field>
    void stage(Field Staging::* field, std::type_identity_t<Field> value) {
        chapters_[current_].staging.*field = std::move(value);
    }
    // Starts afresh, with nothing to undo.
    void reset(Contents contents);

    // These change the current chapter. If its start changes, so do its followers, in the same step.
    void setHistory(History history, const Edit& edit);
    // The position must have been read from the text, which is kept if it uses names.
    void setTyped(Position position, const QString& text, const Edit& edit);
    // Followers keep their positions, and their terms get the new name. An empty one takes the name away. Throws
    // Error for one that cannot be used.
    void setName(const QString& name, const Edit& edit);
    void annotate(std::size_t node, History::Annotation annotation, const Edit& edit);
    template <typename Field>
    void setField(Field Chapter::* field, Field value, const Edit& edit) {
        if (current().*field != value) {
            push(edit, true, [this, field, index = current_, value = std::move(value)]() mutable {
                std::swap(chapters_[index].*field, value);
                show(index);
                emit detailsChanged();
            });
        }
    }

    // A chapter whose name is taken comes in without it. Throws Error past the limit.
    void insertChapters(std::size_t index, std::vector<Chapter> chapters, const Edit& edit);
    void removeChapter(std::size_t index);
    void moveChapter(std::size_t from, std::size_t to);

signals:
    // Chapters came, went or moved. enteredChapter() follows.
    void chaptersChanged();
    // Another chapter has become the current one.
    void enteredChapter();
    // The current chapter has another start, first player or tree of moves. nodeChanged() follows.
    void historyChanged();
    // The board stands at another node of the history, or in another history.
    void nodeChanged();
    // Any other field of the current chapter has changed.
    void detailsChanged();
    // A comment or a sketch of the current chapter has changed, and nothing else.
    void annotationsChanged();
    // Something to tell the user about what an edit did to terms that use names.
    void announced(const QString& text);

private:
    // `toggle` makes the change, and takes it back when called again.
    void push(const Edit& edit, bool mayAbsorb, std::function<void()> toggle);
    void setHistoryAndTerms(History history, TypedTerms terms, const Edit& edit);
    void toggleChapters(std::size_t index, std::size_t count, std::vector<Chapter>& absent);
    void show(std::size_t index);

    std::vector<Chapter> chapters_;
    std::size_t current_ = 0;
    std::uint64_t revision_ = 0;
    std::uint64_t opening_ = 0;
    QUndoStack undoStack_;
};

}  // namespace nimscope
