#pragma once

#include "model/patterns/synthesis/probe.h"

// Operations on a whole probe at once.
namespace nimscope::patterns {

// Where a condition holds and where it fails. It is meaningless in the other samples.
struct Split {
    Subset yes;
    Subset no;
};

[[nodiscard]] Cells cellsOf(Op op, const Cells& only);
[[nodiscard]] Cells cellsOf(Op op, const Cells& left, const Cells& right);
[[nodiscard]] Subset whereEqual(const Cells& left, const Cells& right);
[[nodiscard]] Subset whereLess(const Cells& left, const Cells& right);
[[nodiscard]] Subset whereMeaningful(const Cells& cells);
// Of cells that are 1, 0 or meaningless.
[[nodiscard]] Split splitOf(const Cells& cells);
[[nodiscard]] std::uint64_t hashOf(const Cells& cells);
[[nodiscard]] std::uint64_t hashOf(const Split& split);

}  // namespace nimscope::patterns
