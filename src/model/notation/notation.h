#pragma once

#include <string>
#include <string_view>

#include "model/core/position.h"

// The one line of text that spells a position. docs/notation.md defines it.
namespace nimscope {

// Blank text is the empty position. Throws Error, with the place.
[[nodiscard]] Position parsePosition(std::string_view text, const Job& job = {}, const Scripts& scripts = {});
[[nodiscard]] std::string toText(const Position& position);

// Reads the name of a ruleset with its parameters, and nothing else.
[[nodiscard]] SharedRuleset parseRuleset(std::string_view text, const Scripts& scripts = {});
// Reads what would stand between the square brackets of a family's name, and nothing else.
[[nodiscard]] SharedRuleset parseParameters(const Ruleset& family, std::string_view text);

// The move in words, with its row of piles if the position has several.
[[nodiscard]] Message describe(const Position& position, const SumMove& move);
// The move in ASCII, for scripts.
[[nodiscard]] std::string spell(const Position& position, const SumMove& move);

}  // namespace nimscope
