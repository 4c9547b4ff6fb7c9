#pragma once

#include <QTextBrowser>

#include "document/match.h"

namespace nimscope {

// The chapter's notes, the hints given so far, its written answer once everything is revealed, and the comment on
// the current move.
class NotesPanel : public QTextBrowser {
    Q_OBJECT

public:
    explicit NotesPanel(QWidget* parent = nullptr);

    void attach(Match& match);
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
    const Quiz* quiz_ = nullptr;
    std::optional<std::pair<QString, bool>> shown_;
    std::optional<int> answerBlock_;  // where the answer starts once it is revealed, and else the last hint
};

}  // namespace nimscope
