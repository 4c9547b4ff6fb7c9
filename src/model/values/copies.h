#pragma once

#include <optional>

#include "model/support/scanner.h"
#include "model/values/value.h"

// The notation's 5*G, which adds copies of a term.
namespace nimscope {

// Reads a count and its "*", if a bracket, a brace or a word follows. It leaves anything else unread, as 5*, 5*2
// and 5*over are a number plus a nimber. Throws Error past the limit.
[[nodiscard]] std::optional<std::uint64_t> readCopies(Scanner& scanner);

}  // namespace nimscope
