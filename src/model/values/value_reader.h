#pragma once

#include <functional>

#include "model/support/scanner.h"
#include "model/values/value.h"

// Reads values, spelled as in CGSuite. docs/notation.md lists the spellings.
namespace nimscope {

// What stands before a term.
struct Signs {
    bool subtracted = false;  // a minus between terms, which applies to the whole of the next
    bool negative = false;    // a minus of the term's own. In -1^ it belongs to the number alone
};

// Reads a game's term, such as domineering(2x2), and gives its value.
using GameReader = std::function<Value(Scanner&)>;

// Only the first term of a sum needs no sign. A "+-" is left unread, as it begins a switch.
[[nodiscard]] Signs readSigns(Scanner& scanner, bool required);
// Whether a value starts at the scanner's place, as against the name of a ruleset.
[[nodiscard]] bool atValue(Scanner& scanner);
// The same at the start of the text, after any sign.
[[nodiscard]] bool startsAValue(std::string_view text);
// Reads one term, such as 3/4*2, {1|0,*} or (1 - c(1000)). Without `readGame`, a game inside it is an error.
[[nodiscard]] Value readValue(Scanner& scanner, Signs signs, const GameReader& readGame = {});

}  // namespace nimscope
