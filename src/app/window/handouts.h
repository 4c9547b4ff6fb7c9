#pragma once

#include <QCoreApplication>

#include "document/study.h"
#include "figures/export/handout.h"

namespace nimscope {

// Each chapter as it starts, before any move.
[[nodiscard]] Handout handoutOf(const std::vector<Chapter>& chapters, const QString& title, bool answers);

// Saves and prints the document as a worksheet.
class Handouts {
    Q_DECLARE_TR_FUNCTIONS(nimscope::Handouts)

public:
    Handouts(Study& study, BackgroundTask& task, QWidget* window) : study_(study), task_(task), window_(window) {}

    void save(bool answers);
    void print(bool answers);

private:
    Study& study_;
    BackgroundTask& task_;
    QWidget* window_;
};

}  // namespace nimscope
