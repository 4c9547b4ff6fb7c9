#pragma once

#include <QString>
#include <map>

#include "common/figure_settings.h"
#include "document/game.h"
#include "model/analysis/practice.h"

namespace nimscope {

// One tab of the window.
struct Chapter {
    QString title;
    QString notes;  // Markdown
    Question question = Question::None;
    QString answer;  // Markdown, shown once the answers are
    Game game;
    std::map<QString, FigureSettings> figures;  // by the figure's name

    friend bool operator==(const Chapter&, const Chapter&) = default;
};

[[nodiscard]] inline Message tooManyChapters() {
    return phrase("Document", "a document holds at most %1 chapters").with(limits::chapters);
}

}  // namespace nimscope
