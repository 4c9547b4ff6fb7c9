#pragma once

#include "model/values/value.h"

namespace nimscope {

// G:H, in which a move in G discards H. It depends on the form of G, which is taken to be the canonical one.
[[nodiscard]] Value ordinalSum(const Value& base, const Value& branch);

}  // namespace nimscope
