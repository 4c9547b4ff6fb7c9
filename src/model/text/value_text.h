#pragma once

#include <string>

#include "model/support/message.h"
#include "model/text/scanner.h"
#include "model/values/value.h"

namespace nimscope {

// Exact, and in ASCII. A number is a reduced fraction up to a denominator of 2^64. Beyond, it is a
// sum of terms m/2^k and c(d), which reads back as a position of the same value.
[[nodiscard]] std::string toText(const Number& number);
[[nodiscard]] std::string toText(const Value& value);
// "<", ">", "=" or "||".
[[nodiscard]] std::string toText(std::partial_ordering order);
[[nodiscard]] char toLetter(Outcome outcome);
// Turns " + a - b" into "a - b", and " - a" into "-a".
[[nodiscard]] std::string withoutLeadingOperator(std::string terms);

// For sentences and labels: it turns to the compact form sooner, and ends in "..." if it is still long.
[[nodiscard]] Message brief(const Value& value);
[[nodiscard]] Message brief(const Number& number);

// Whether a value starts at the scanner's place, as against the name of a ruleset.
[[nodiscard]] bool atValue(Scanner& scanner);
// Reads one term such as 3/4, 1/2^40*2 or c(1000). The nimber of -1/2*2 is its own negative, so
// the caller may apply a leading sign to the whole.
[[nodiscard]] Value readValue(Scanner& scanner);

}  // namespace nimscope
