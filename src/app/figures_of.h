#pragma once

#include "document/chapter.h"
#include "figures/export/figure.h"

// From a figure's name, such as "sg" or "convergence,error,board@2", to its panels.
namespace nimscope {

struct PanelName {
    QString figure;
    std::optional<std::size_t> chapter = {};  // from 0; the figure's own chapter if it is empty

    [[nodiscard]] QString toText() const { return chapter ? figure + '@' + QString::number(*chapter + 1) : figure; }
};

// Throws Error.
[[nodiscard]] std::vector<PanelName> panelNamesOf(const QString& name, std::size_t chapters);
// Its line of play is the moves that lead to the board, or at the start those of the main line.
[[nodiscard]] FigureSubject subjectOf(const Chapter& chapter);
// Returns the panel of a figure of several. It has the settings that its chapter keeps for it alone, overruled by
// those that `whole` has for what is shown.
[[nodiscard]] PanelOrder panelOf(const QString& figure, const Chapter& chapter, const FigureSettings& whole);

}  // namespace nimscope
