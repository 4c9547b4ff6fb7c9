#pragma once

#include "document/chapter.h"

namespace nimscope {

// One class of the course that is built into the program, from resources/lessons/.
struct Lesson {
    QString id;  // the same in every language, and for good, as a student's record holds it
    QString title;
    QString summary;    // what it teaches, in one line
    QStringList needs;  // the ids of the earlier lessons that it builds on
    std::vector<Chapter> chapters;
};

// Returns them in the order in which they are taught. A language that lacks a lesson gets the English one.
[[nodiscard]] std::vector<Lesson> bundledLessons(const QString& language);

}  // namespace nimscope
