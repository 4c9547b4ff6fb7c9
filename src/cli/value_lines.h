#pragma once

#include "model/solve/analysis.h"

// Values in text for a person, where a form that is too long to read is summed up.
namespace nimscope::cli {

// Empty unless the position has an all-small value, whose weight can be found and written within the limits.
[[nodiscard]] std::optional<std::string> atomicWeightText(const Analysis& analysis);

// The lines before the outcome, and those after it.
[[nodiscard]] std::string valueLines(const Analysis& analysis);
[[nodiscard]] std::string measureLines(const Analysis& analysis);
// The move in words, with a summary of the form that it leaves if the words cut that short.
[[nodiscard]] std::string moveLine(const Analysis& analysis, const SumMove& move);

}  // namespace nimscope::cli
