#pragma once

#include <QImage>

#include "common/files.h"
#include "figures/export/figure.h"

namespace nimscope {

enum class Format : std::uint8_t { Svg, Pdf, Png, Tex, Csv };

[[nodiscard]] QString suffixOf(Format format);
// By the file name's ending. Throws Error if it is none of them.
[[nodiscard]] Format formatOf(const QString& path);

// Draws the figure now. What is slow, such as packing a PNG or listing ten million rows, is left to
// the content. Throws Error.
[[nodiscard]] Content exportFigure(const Figure& figure, Format format);

// At the figure's own resolution. Throws Error if it would be too large.
[[nodiscard]] QImage toImage(const Figure& figure);
[[nodiscard]] QImage toImage(const Figure& figure, QSize pixels);

// A whole LaTeX document, whose one page is the figure. Each chart is a pgfplots axis.
[[nodiscard]] QString toTex(const Figure& figure);

}  // namespace nimscope
