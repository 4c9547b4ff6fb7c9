#pragma once

#include <string>

#include "model/support/message.h"
#include "model/values/value.h"

namespace nimscope {

// Exact, and in ASCII. A number is a reduced fraction up to a denominator of 2^64. Beyond, it is a
// sum of terms m/2^k and c(d), which reads back as a position of the same value.
[[nodiscard]] std::string toText(const Number& number);
// Spelled as in CGSuite. A long number or a large nimber stays outside the braces, as a term of its own.
// Throws Error if the text would be too long.
[[nodiscard]] std::string toText(const Value& value);
// Empty if the value is not computed, or is too long to write.
[[nodiscard]] std::optional<std::string> toTextIfPossible(const Value& value);
// "<", ">", "=" or "||".
[[nodiscard]] std::string toText(std::partial_ordering order);
[[nodiscard]] char toLetter(Outcome outcome);
// Turns " + a - b" into "a - b", and " - a" into "-a".
[[nodiscard]] std::string withoutLeadingOperator(std::string terms);

// For sentences and labels: it turns to the compact form sooner, and ends in "..." if it is still long.
[[nodiscard]] Message brief(const Value& value);
[[nodiscard]] Message brief(const Number& number);
// For the window's thread: "..." if its forms would take long to add up.
[[nodiscard]] Message briefIfQuick(const Value& value);

}  // namespace nimscope
