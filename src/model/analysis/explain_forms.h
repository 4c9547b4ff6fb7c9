#pragma once

#include "model/analysis/explanation.h"

namespace nimscope {

// From a cell's options to its canonical form: the dominated ones go, and the reversible ones are bypassed.
[[nodiscard]] std::vector<Step> explainCanonicalForm(const Position& position, CellRef cell, const Job& job);
// The games' values and their sum, in a position that is more than numbers and nimbers.
[[nodiscard]] Step explainSumOfGames(const Analysis& analysis, const Job& job);
// Who wins a value that is not a number plus a nimber.
[[nodiscard]] std::vector<Message> explainByStops(const Value& value, Player mover);

}  // namespace nimscope
