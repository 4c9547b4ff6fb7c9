#include "app/figures_of.h"

#include "model/support/scanner.h"

namespace nimscope {

std::vector<PanelName> panelNamesOf(const QString& name, std::size_t chapters) {
    std::vector<PanelName> names;
    for (const QString& entry : name.split(',')) {
        PanelName panel{entry.section('@', 0, 0).trimmed()};
        if (!figureNames().contains(panel.figure)) {
            throw badInput(expectedButFound(
                phrase("Figure", "one or more of %1").with(userText(figureNames().join(", ").toStdString())),
                panel.figure.toStdString()));
        }
        if (entry.contains('@')) {
            const std::size_t number = entry.section('@', 1).toULongLong();
            if (number == 0 || number > chapters) {
                throw badInput(expectedButFound(
                    phrase("Figure", "a chapter from 1 to %1 after the @").with(chapters), entry.toStdString()));
            }
            panel.chapter = number - 1;
        }
        names.push_back(std::move(panel));
    }
    if (!FigureSettings::panelRange.contains(std::ssize(names))) {
        throw pastLimit(
            phrase("Figure", "a figure can have at most %1 panels").with(FigureSettings::panelRange.to));
    }
    return names;
}

FigureSubject subjectOf(const Chapter& chapter) {
    const History& history = chapter.history;
    const History::Record& record = history.record();
    FigureSubject subject{history.position(),   history.mover(), nullptr,
                          chapter.allScripts(), history.start(), record.first};
    for (std::size_t node = record.current; node != History::root; node = record.nodes[node].parent) {
        subject.moves.push_back(record.nodes[node].move);
    }
    std::ranges::reverse(subject.moves);
    subject.played = subject.moves.size();
    for (std::size_t node = 1, last = History::root; node < record.nodes.size() && subject.played == 0; ++node) {
        if (record.nodes[node].parent == last) {
            subject.moves.push_back(record.nodes[node].move);
            last = node;
        }
    }
    return subject;
}

PanelOrder panelOf(const QString& figure, const Chapter& chapter, const FigureSettings& whole) {
    const auto saved = chapter.figures.find(figure);
    PanelOrder order{figure, subjectOf(chapter), saved != chapter.figures.end() ? saved->second : FigureSettings()};
    FigureSettings& own = order.settings;
    own.bare = own.bare || whole.bare;
    own.answers = own.answers && whole.answers;
    own.cards = own.cards || whole.cards;
    own.math = own.math || whole.math;
    own.title = whole.title == QString("") ? whole.title : own.title;
    own.xTitle = whole.xTitle ? whole.xTitle : own.xTitle;
    own.yTitle = whole.yTitle ? whole.yTitle : own.yTitle;
    own.component = whole.component ? whole.component : own.component;
    own.with = whole.with.empty() ? own.with : whole.with;
    own.sequence = whole.sequence == SequenceOptions() ? own.sequence : whole.sequence;
    if (const PanelDefaults usual = whole.x || whole.y ? defaultsOf(order) : PanelDefaults(); usual.isChart) {
        own.x = whole.x && usual.x ? whole.x : own.x;
        own.y = whole.y && usual.y ? whole.y : own.y;
    }
    return order;
}

}  // namespace nimscope
