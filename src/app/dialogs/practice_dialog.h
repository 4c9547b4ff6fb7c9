#pragma once

#include <vector>

#include "document/chapter.h"

class QWidget;

namespace nimscope {

// Asks what to practise. Returns a chapter for each exercise, or none if the user cancels.
[[nodiscard]] std::vector<Chapter> askForPractice(QWidget* parent);

}  // namespace nimscope
