#pragma once

#include "document/chapter.h"
#include "figures/lessons/handout.h"
#include "model/explain/practice.h"

// What the Practice dialog and --practice share. The functions throw Error.
namespace nimscope {

// A chapter for each exercise. The first one's notes say how to make them again.
[[nodiscard]] std::vector<Chapter> chaptersFor(const PracticePlan& plan, const Job& job);

// Returns the names in a list that has one to a line.
[[nodiscard]] QStringList namesIn(const QString& list);
// A worksheet for each student, whose name may be empty. Without a title, it gets the game's.
[[nodiscard]] Handout classSheetsOf(const PracticePlan& plan, const QStringList& students, const QString& title,
                                    const Job& job);

}  // namespace nimscope
