#pragma once

#include <cstdint>
#include <string>
#include <string_view>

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

// Rounded decimals stand beside exact values, and keep their digits far outside a double's range. Whole numbers are
// exact, and others have 17 significant digits.
[[nodiscard]] std::string toRoundedDecimal(const Number& number);
// (tripled / 3) * 2^exponent, to 17 significant digits.
[[nodiscard]] std::string thirdsToRoundedDecimal(const mpz_class& tripled, std::int64_t exponent);

// Turns a value or a formula in the ASCII notation into the style of books, with ↑, ∗ and ±. It still reads back.
[[nodiscard]] std::string toBookStyle(std::string_view ascii);
// The same for math mode, with no package.
[[nodiscard]] std::string toLatex(std::string_view ascii);

// Spells a canonical form as CGSuite does, with `spellLeaf` for its leaves. A form holds each position
// once and its text does not, so the text can be vastly longer: it stops soon after `maxLength`.
[[nodiscard]] std::string spellForm(const Form& form, const std::function<std::string(const Leaf&)>& spellLeaf,
                                    std::size_t maxLength);

}  // namespace nimscope
