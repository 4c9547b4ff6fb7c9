#pragma once

#include <QTextBrowser>

#include "document/study.h"

namespace nimscope {

// The rules of each game on the board, and how to edit it.
class RulesPanel : public QTextBrowser {
    Q_OBJECT

public:
    explicit RulesPanel(QWidget* parent = nullptr);

    void attach(Study& study);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Study* study_ = nullptr;
    QString shown_;
};

}  // namespace nimscope
