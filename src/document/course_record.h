#pragma once

#include <optional>

#include "document/course.h"

namespace nimscope {

// A chapter of a lesson, each by its index.
struct CoursePlace {
    std::size_t lesson = 0;
    std::size_t chapter = 0;

    friend bool operator==(const CoursePlace&, const CoursePlace&) = default;
};

// What the student has solved, and where they stopped. It is kept with the user's settings and read afresh each
// time, so several windows can share it. Functions that write return false if that failed.
namespace course_record {

// Returns whether each chapter's question is solved.
[[nodiscard]] std::vector<bool> solvedIn(const Lesson& lesson);
bool markSolved(const Lesson& lesson, std::size_t chapter);
bool markVisited(const Lesson& lesson, std::size_t chapter);
bool clear();

// Returns the first unsolved question from where the student stopped, or else from the start of the course, or the
// chapters without a question that lead up to it. Returns nothing once all is solved.
[[nodiscard]] std::optional<CoursePlace> placeToCarryOn(const std::vector<Lesson>& course);

}  // namespace course_record

// Returns whether the lesson comes before the first that asks for a value.
[[nodiscard]] bool comesBeforeValues(const std::vector<Lesson>& course, std::size_t lesson);

}  // namespace nimscope
