#pragma once

#include "figures/export/figure.h"

namespace nimscope {

// A whole LaTeX document, whose one page is the figure. A chart's series and ticks are a pgfplots axis.
[[nodiscard]] QString toTex(const Figure& figure);

}  // namespace nimscope
