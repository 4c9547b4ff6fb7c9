#pragma once

#include "model/core/position.h"
#include "model/values/loopy/loopy_game.h"

namespace nimscope::loopy {

// A position, as the graphs of its games that may repeat, and the value of all the others.
struct Parts {
    std::vector<Game> loops;  // expanded, and with their signs
    // Left's and Right's moves in those games, in the order of the options of their sum.
    std::array<std::vector<SumMove>, 2> moves;
    Value rest;
};

// Throws Error at a limit.
[[nodiscard]] Parts partsOf(const Position& position, const Job& job);

}  // namespace nimscope::loopy
