#pragma once

namespace nimscope {

// Lets screen readers see into boards and charts, which are painted and have no child widgets.
void installAccessibility();

}  // namespace nimscope
