#pragma once

#include "document/study.h"
#include "figures/scene.h"

namespace nimscope {

// What boards and charts should show now.
[[nodiscard]] Scene sceneOf(const Study& study);

}  // namespace nimscope
