#pragma once

#include "model/analysis/explanation.h"

namespace nimscope {

// Whether some game in it is neither impartial nor a number nor a plain value.
[[nodiscard]] bool needsForms(const Position& position);

// The steps from the cells to the value of the sum: first its number, then its nimber. If it needs
// forms, one cell and then the whole sum.
[[nodiscard]] std::vector<Step> explainValue(const Analysis& analysis, std::optional<CellRef> example,
                                             const Job& job);

// A nim-sum in binary columns. The last term is the total.
[[nodiscard]] Ledger binaryLedger(const std::vector<std::pair<Message, std::uint64_t>>& terms);

}  // namespace nimscope
