#include "model/core/classic_argument.h"

#include <fmt/format.h>

#include <bit>

namespace nimscope {

Ledger binaryLedger(const Explained::Terms& terms) {
    std::uint64_t allBits = 1;
    for (const auto& term : terms) {
        allBits |= term.second;
    }
    Ledger ledger;
    for (const auto& [label, value] : terms) {
        ledger.rows.push_back(
            {label, math(std::to_string(value)), fmt::format("{:0{}b}", value, std::bit_width(allBits))});
    }
    return ledger;
}

}  // namespace nimscope
