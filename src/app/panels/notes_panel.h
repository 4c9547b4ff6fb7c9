#pragma once

#include <QTextBrowser>

#include "document/study.h"

namespace nimscope {

// The chapter's notes, and its written answer once everything is revealed.
class NotesPanel : public QTextBrowser {
    Q_OBJECT

public:
    explicit NotesPanel(QWidget* parent = nullptr);

    void attach(Study& study);

signals:
    void editWanted();

protected:
    void changeEvent(QEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refresh();

    Study* study_ = nullptr;
    std::optional<QString> shown_;
};

}  // namespace nimscope
