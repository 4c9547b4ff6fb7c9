#pragma once

#include "figures/canvas.h"

namespace nimscope {

enum class FontStyle : std::uint8_t { Serif, Sans, Mono };

// The font of an export, whatever the desktop uses. `family` is an installed one, "serif", "sans-serif" or
// "monospace", or empty for the usual one. Throws Error if there is no such font.
[[nodiscard]] Typeface exportTypeface(const QString& family = {});
// As far as its name tells.
[[nodiscard]] FontStyle styleOfFont(const QString& family);

}  // namespace nimscope
