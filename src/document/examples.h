#pragma once

#include <vector>

#include "document/chapter.h"

namespace nimscope {

// What the first start shows: a chapter for each of the two core games.
[[nodiscard]] std::vector<Chapter> exampleChapters();
[[nodiscard]] std::vector<Chapter> practiceChapters(const std::vector<Exercise>& exercises);
[[nodiscard]] Chapter chapterOf(QString title, Position position);

}  // namespace nimscope
