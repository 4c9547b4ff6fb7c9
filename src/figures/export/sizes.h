#pragma once

#include <QSizeF>
#include <span>

#include "common/figure_settings.h"

namespace nimscope {

struct SizePreset {
    const char* name;   // on the command line
    const char* label;  // to be translated in the context "Preset"
    Length width;
    Length height;
    int dpi;

    void applyTo(FigureSettings& settings) const;
    [[nodiscard]] bool isThatOf(const FigureSettings& settings) const;
};

[[nodiscard]] std::span<const SizePreset> sizePresets();

// Throws Error past a limit.
[[nodiscard]] QSizeF inchesOf(const FigureSettings& settings);
// Returns the chosen font size, or else one that suits a paper or a slide of that size.
[[nodiscard]] qreal pointsOf(const FigureSettings& settings);
// Returns the chosen number of columns, or else the one that gives the panels the best shape.
[[nodiscard]] int columnsOf(const FigureSettings& settings, int panels);
// Gives so many panels a size that suits a paper. It keeps the columns if they are chosen, and the width if asked
// to.
void sizeForPanels(FigureSettings& settings, int panels, bool keepWidth);

}  // namespace nimscope
