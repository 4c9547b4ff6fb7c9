#pragma once

#include "model/analysis/explanation.h"

namespace nimscope {

// The steps from the cells to the value of the sum: first its number, then its nimber.
[[nodiscard]] std::vector<Step> explainValue(const Analysis& analysis, std::optional<CellRef> example,
                                             const Job& job);

// A nim-sum in binary columns. The last term is the total.
[[nodiscard]] Ledger binaryLedger(const std::vector<std::pair<Message, std::uint64_t>>& terms);

}  // namespace nimscope
