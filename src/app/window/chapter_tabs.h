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
    void duplicateChapter();
    void editChapter();
    void nameChapter();
    // Goes round from the last chapter to the first.
    void step(int chapters);
    // Ticks those chapters.
    void setSolved(std::vector<bool> solved);

protected:
    [[nodiscard]] QSize tabSizeHint(int index) const override;
    [[nodiscard]] QSize minimumTabSizeHint(int index) const override;

private:
    static constexpr int fewChanges = 3;

    void refresh();

    Study* study_ = nullptr;
    Document* document_ = nullptr;
    std::vector<bool> solved_;
    bool refreshing_ = false;
    int changes_ = 0;  // to tabs, in the refresh that is under way
};

}  // namespace nimscope
