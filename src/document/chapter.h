#pragma once

#include <QStringList>
#include <algorithm>
#include <map>

#include "common/figure_settings.h"
#include "common/formula.h"
#include "document/history.h"
#include "model/explain/exercise.h"
#include "model/games/impartial.h"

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

enum class Players : std::uint8_t { TwoPeople, EngineIsBob, EngineIsAlice, EngineIsBoth };

// How a chapter is put before people. Whatever is unset follows the position.
struct Staging {
    enum class ChartRoom : std::uint8_t { Closed, Open, Enlarged };
    static constexpr Range shareRange{1, 99};

    QString chart;  // the figure's name
    std::optional<Range> x;
    std::optional<Range> y;
    SequenceOptions sequence;
    std::optional<ChartRoom> chartRoom;
    std::optional<int> boardShare;  // of the height of board and chart, in percent
    Players players = Players::TwoPeople;

    friend bool operator==(const Staging&, const Staging&) = default;
};

// The text from which a chapter's start is made, where that uses the names of other chapters. See
// named_positions.h.
struct TypedTerms {
    QString text;           // empty if the position stands by itself
    QStringList names;      // those that it uses
    bool outdated = false;  // a named position has changed, and the chapter could not follow

    TypedTerms() = default;
    explicit TypedTerms(QString typed);

    friend bool operator==(const TypedTerms&, const TypedTerms&) = default;
};

// One tab of the window.
struct Chapter {
    QString title;
    QString notes;  // Markdown
    Question question = Question::None;
    QString wording;  // the author's own words for the question, if any
    HeapSizes sizes;
    QStringList hints;         // Markdown, given one at a time to whoever asks
    QString answer;            // Markdown, shown once the answers are
    bool setsFormulas = true;  // whether $...$ in those texts is mathematics, which it was not in format version 1
    History history;
    std::map<QString, FigureSettings> figures;  // by the figure's name
    Scripts scripts;                            // kept even while the position does not use them
    Staging staging;
    QString name;  // by which other chapters may use its start, if it has one
    TypedTerms terms;

    [[nodiscard]] Exercise exercise() const { return {history.start(), history.record().first, question, sizes}; }

    [[nodiscard]] bool hasFormulas() const {
        return std::ranges::any_of(QStringList{notes, wording, answer} + hints,
                                   [](const QString& text) { return !findFormulas(text).empty(); });
    }

    // Those that its position uses, then the others. Each name comes once.
    [[nodiscard]] Scripts allScripts() const {
        Scripts all;
        for (const SharedRuleset& ruleset : history.start().rulesets()) {
            if (innermost(ruleset)->description().script) {
                addScripts(all, {innermost(ruleset)});
            }
        }
        addScripts(all, scripts);
        return all;
    }

    friend bool operator==(const Chapter&, const Chapter&) = default;
};

// All that a document saves.
struct Contents {
    std::vector<Chapter> chapters;
    std::size_t current = 0;

    // Puts each chapter that asks a question back at it. The moves that were played stay, as lines.
    [[nodiscard]] Contents atQuestions() && {
        for (Chapter& chapter : chapters) {
            if (chapter.question != Question::None) {
                chapter.history.goTo(History::root);
            }
        }
        return std::move(*this);
    }

    friend bool operator==(const Contents&, const Contents&) = default;
};

[[nodiscard]] inline Message tooManyChapters() {
    return phrase("Document", "a document holds at most %1 chapters").with(limits::chapters);
}

}  // namespace nimscope
