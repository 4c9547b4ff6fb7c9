#pragma once

#include <vector>

#include "document/chapter.h"

namespace nimscope {

// A document that is built into the program, from resources/lessons/.
struct Lesson {
    QString title;  // of its first chapter
    std::vector<Chapter> chapters;
};

// In the order in which they are taught. A language that lacks a lesson gets the English one.
[[nodiscard]] std::vector<Lesson> bundledLessons(const QString& language);

}  // namespace nimscope
