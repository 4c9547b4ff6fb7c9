#pragma once

#include "model/values/loopy/loopy_game.h"
#include "model/values/value_reader.h"

// Reads loopy values. docs/loopy-values.md lists the spellings.
namespace nimscope::loopy {

// The sum of a tidy game and of what was too large to become a part of it, as in 1000000over.
struct Term {
    Game game;
    std::optional<Value> rest;
};

// Whether the term that starts here, after its signs, has anything loopy in it. A name before a bracket is a
// game's.
[[nodiscard]] bool atTerm(const Scanner& scanner);
// Reads one term, such as over, {0|pass}, a{0|{a|*}} or 1 & 0.
[[nodiscard]] Term readTerm(Scanner& scanner, Signs signs, const GameReader& readGame = {});

}  // namespace nimscope::loopy
