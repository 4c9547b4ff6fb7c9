#pragma once

#include "model/patterns/formulas/operations.h"

// The small functions that the code of a rule may call, in each language.
namespace nimscope::patterns {

// Returns the definitions that this code needs, in an order that compiles.
[[nodiscard]] std::string helpersFor(const std::string& code, Language language);
[[nodiscard]] bool isHelperName(std::string_view name);
// Whether the code calls a function of this very name.
[[nodiscard]] bool callsFunction(std::string_view code, std::string_view name);

}  // namespace nimscope::patterns
