#pragma once

#include <QTextBrowser>

#include "document/study.h"

namespace nimscope {

// The chapter's notes, its written answer once everything is revealed, and the comment on the current move.
class NotesPanel : public QTextBrowser {
    Q_OBJECT

public:
    explicit NotesPanel(QWidget* parent = nullptr);

    void attach(Study& study);
    // The height at which the whole of the written answer is in view.
    [[nodiscard]] int heightOfAnswer() const;

signals:
    void editWanted();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refresh();
    void showAnswer();
    [[nodiscard]] int topOfAnswer() const;

    Study* study_ = nullptr;
    std::optional<std::pair<QString, bool>> shown_;
    std::optional<int> answerBlock_;  // where the answer starts, if it has been revealed
};

}  // namespace nimscope
