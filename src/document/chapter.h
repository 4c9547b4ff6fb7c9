#pragma once

#include <QString>
#include <algorithm>
#include <map>

#include "common/figure_settings.h"
#include "document/history.h"
#include "model/explain/practice.h"

namespace nimscope {

// Adds those whose names are new.
inline void addScripts(Scripts& scripts, const Scripts& more) {
    for (const SharedRuleset& script : more) {
        const auto nameOf = [](const SharedRuleset& ruleset) { return ruleset->description().name; };
        if (std::ranges::find(scripts, nameOf(script), nameOf) == scripts.end()) {
            scripts.push_back(script);
        }
    }
}

// One tab of the window.
struct Chapter {
    QString title;
    QString notes;  // Markdown
    Question question = Question::None;
    QString answer;  // Markdown, shown once the answers are
    History history;
    std::map<QString, FigureSettings> figures;  // by the figure's name
    Scripts scripts;                            // kept even while the position does not use them

    // Those that its position uses, then the others. Each name comes once.
    [[nodiscard]] Scripts allScripts() const {
        Scripts all = history.start().rulesets();
        std::erase_if(all, [](const SharedRuleset& ruleset) { return !ruleset->description().script; });
        addScripts(all, scripts);
        return all;
    }

    friend bool operator==(const Chapter&, const Chapter&) = default;
};

[[nodiscard]] inline Message tooManyChapters() {
    return phrase("Document", "a document holds at most %1 chapters").with(limits::chapters);
}

}  // namespace nimscope
