#pragma once

#include "model/values/value.h"

namespace nimscope {

// The simplest game that differs from this one by an infinitesimal: Grossman and Siegel's reduced canonical form.
[[nodiscard]] Value reducedFormOf(const Value& value);

}  // namespace nimscope
