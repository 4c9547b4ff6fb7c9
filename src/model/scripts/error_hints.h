#pragma once

#include <optional>
#include <string_view>

#include "model/support/message.h"

namespace nimscope {

// Returns what a person who is new to Lua has most likely done wrong, given Lua's own words for the error.
[[nodiscard]] std::optional<Message> hintAt(std::string_view error, bool inExpression);

// Returns the one of `names`, which have spaces between them, that `typed` is most likely a slip for.
[[nodiscard]] std::optional<std::string_view> nearestName(std::string_view typed, std::string_view names);

}  // namespace nimscope
