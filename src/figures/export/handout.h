#pragma once

#include <QPagedPaintDevice>
#include <vector>

#include "common/files.h"
#include "model/explain/practice.h"

namespace nimscope {

inline const QString handoutFigure = QStringLiteral("handout");

// A worksheet: each section has its notes, its board and a question, and with `answers` the solution.
struct Handout {
    struct Section {
        QString title;
        QString notes;   // Markdown
        QString answer;  // Markdown
        Exercise exercise;
    };

    QString title;
    std::vector<Section> sections;
    bool answers = false;
};

// Any thread may call this. Throws Error.
void paintHandout(const Handout& handout, QPagedPaintDevice& device, const Job& job);
[[nodiscard]] Content handoutPdf(Handout handout, const QPageSize& page = QPageSize(QPageSize::A4));

}  // namespace nimscope
