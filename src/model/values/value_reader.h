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

// The games that may stand inside a value.
struct GameReader {
    // Reads a game's term, such as domineering(2x2), and gives its value.
    std::function<Value(Scanner&)> read;
    // Whether a game has this name. A script that is called cool or heat takes the place of that operator.
    std::function<bool(const std::string&)> hasGame;
};

// Only the first term of a sum needs no sign. A "+-" is left unread, as it begins a switch.
[[nodiscard]] Signs readSigns(Scanner& scanner, bool required);
// Whether a value starts at the scanner's place, as against the name of a ruleset.
[[nodiscard]] bool atValue(Scanner& scanner);
// Whether an operator such as Cool starts there, which readValue() reads too.
[[nodiscard]] bool atOperator(const Scanner& scanner, const GameReader& games = {});
// Whether the text starts with a value or an operator, after any sign.
[[nodiscard]] bool startsAValue(std::string_view text);
// Reads one term, such as 3/4*2, {1|0,*} or (1 - c(1000)). Without `readGame`, a game inside it is an error.
[[nodiscard]] Value readValue(Scanner& scanner, Signs signs, const GameReader& readGame = {});

}  // namespace nimscope
