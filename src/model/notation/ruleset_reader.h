#pragma once

#include "model/notation/names.h"

// Reads the part of a term that says which game it is. Each function throws Error, with the place.
namespace nimscope {

// Reads a game's name with its parameters. `names` serves only to word the error about an unknown word.
[[nodiscard]] SharedRuleset readRuleset(Scanner& scanner, const Scripts& scripts, const Names& names = {});
// Reads "impartial(" if that is next, and is not a script's name.
[[nodiscard]] bool acceptImpartial(Scanner& scanner, const Scripts& scripts);
// Returns impartialOf() the game, and places any error at the word that asks for it.
[[nodiscard]] SharedRuleset impartialAt(const Scanner& word, const SharedRuleset& game);

}  // namespace nimscope
