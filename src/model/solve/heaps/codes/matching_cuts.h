#pragma once

#include <memory>

#include "model/boards/counts/stacks.h"
#include "model/core/sequence.h"
#include "model/solve/heaps/codes/rounds.h"

namespace nimscope {

// The moves from one heap to options of one value, in order.
class MatchingCuts : public Interface {
public:
    [[nodiscard]] virtual MoveCount count() const = 0;
    [[nodiscard]] virtual Cut at(MoveCount index) const = 0;
};

// Tries every move. The sequence must know the heap, and both it and the code must outlive the result.
[[nodiscard]] std::unique_ptr<MatchingCuts> scanCuts(const HeapCode& code, const Sequence& sequence, Count heap,
                                                     std::uint64_t target, const Job& job);

// Counts them bit by bit under a proved period, at a cost that grows with the heap's logarithm. The heap must be
// at least rounds.start(), and its moves must be within the limit.
[[nodiscard]] std::unique_ptr<MatchingCuts> countCuts(const Rounds& rounds, Count heap, std::uint64_t target,
                                                      const Job& job);

}  // namespace nimscope
