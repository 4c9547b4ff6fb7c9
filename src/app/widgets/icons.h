#pragma once

#include <QIcon>

namespace nimscope {

// Returns the group of that name in resources/icons.svg. It takes its colour from the theme whenever it is drawn.
[[nodiscard]] QIcon themedIcon(const QString& name);
[[nodiscard]] QIcon programIcon();

}  // namespace nimscope
