#pragma once

#include "document/course_record.h"

class QWidget;

namespace nimscope {

// Shows the classes in order, with what each needs and how much of it is solved. Returns the place to open, if any.
[[nodiscard]] std::optional<CoursePlace> askForLesson(const std::vector<Lesson>& course, QWidget* parent);

}  // namespace nimscope
