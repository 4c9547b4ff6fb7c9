#pragma once

#include "model/boards/bar/bar.h"
#include "model/solve/outcome/known_winner.h"

namespace nimscope::chomp {

// An L has squares in its first row and first column only. Its two arms are Nim heaps.
[[nodiscard]] inline bool isL(BarView bar) { return bar.lengthOf(1) <= 1; }

// Knows rectangles, Ls, bars of two rows or two columns, and bars that are as high as they are wide.
[[nodiscard]] std::optional<KnownWinner> winnerByTheorem(BarView bar);

// Returns about how many steps the search takes, or nothing if that is past its limit.
[[nodiscard]] std::optional<Count> workOfSearch(BarView bar);

// Returns the bar's SG value, and then the value that each bite leaves, row by row. Throws Error past the limit.
[[nodiscard]] std::vector<std::uint16_t> searchValues(BarView bar, const Job& job);

}  // namespace nimscope::chomp
