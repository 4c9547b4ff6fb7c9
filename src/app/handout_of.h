#pragma once

#include "document/chapter.h"
#include "figures/lessons/handout.h"

namespace nimscope {

// Each chapter as it starts, before any move.
[[nodiscard]] inline Handout handoutOf(const std::vector<Chapter>& chapters, const QString& title,
                                       Handout::Kind kind) {
    Handout handout{kind, title, {}};
    for (const Chapter& chapter : chapters) {
        const Staging& staging = chapter.staging;
        Handout::Section section{chapter.title,        chapter.notes,      chapter.wording, chapter.answer,
                                 chapter.setsFormulas, chapter.exercise(), staging.chart};
        section.hints = chapter.hints;
        if (staging.chartRoom) {
            section.chartOpen = staging.chartRoom != Staging::ChartRoom::Closed;
        }
        std::tie(section.chartView.x, section.chartView.y, section.chartView.sequence) =
            std::tie(staging.x, staging.y, staging.sequence);
        handout.sections.push_back(std::move(section));
    }
    return handout;
}

}  // namespace nimscope
