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

// A document that is built into the program, from resources/lessons/.
struct Lesson {
    QString title;  // of its first chapter
    std::vector<Chapter> chapters;
};

// In the order in which they are taught. A language that lacks a lesson gets the English one.
[[nodiscard]] std::vector<Lesson> bundledLessons(const QString& language);

}  // namespace nimscope
