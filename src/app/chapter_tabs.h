#pragma once

#include <QTabBar>

#include "document/study.h"

namespace nimscope {

// One tab for each chapter of the document.
class ChapterTabs : public QTabBar {
    Q_OBJECT

public:
    explicit ChapterTabs(QWidget* parent = nullptr);

    void attach(Study& study);
    void addChapter();
    void editChapter();
    // Goes round from the last chapter to the first.
    void step(int chapters);

private:
    void refresh();

    Study* study_ = nullptr;
    Document* document_ = nullptr;
    bool refreshing_ = false;
};

}  // namespace nimscope
