#pragma once

#include <vector>

#include "document/chapter.h"

namespace nimscope {

// What the first start shows: a chapter for each of the two core games.
[[nodiscard]] std::vector<Chapter> exampleChapters();
[[nodiscard]] std::vector<Chapter> practiceChapters(const std::vector<Exercise>& exercises);
// A - B, with notes on how playing it proves their order.
[[nodiscard]] Chapter differenceChapter(const Position& a, const Position& b, std::partial_ordering order);
// What the order of A and B means, in a sentence.
[[nodiscard]] QString meaningOf(std::partial_ordering order);
[[nodiscard]] Chapter chapterOf(QString title, Position position);

}  // namespace nimscope
