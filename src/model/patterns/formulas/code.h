#pragma once

#include <optional>

#include "model/patterns/formulas/operations.h"

namespace nimscope::patterns {

// Returns a whole program text, with its includes and helpers, that defines the formula as a function of this name.
// A `proviso` is a condition under which alone the formula holds, and becomes a comment.
[[nodiscard]] std::string codeOf(const Formula& formula, const std::string& function, const Naming& naming,
                                 Language language, const std::optional<Formula>& proviso = {});

}  // namespace nimscope::patterns
