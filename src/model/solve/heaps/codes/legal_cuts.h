#pragma once

#include "model/boards/counts/stacks.h"
#include "model/solve/heaps/codes/heap_code.h"

namespace nimscope {

// Every move from one heap under a code, in order, counted and indexed by formulas.
class LegalCuts {
public:
    // The code must outlive this. Throws Error if there are too many moves to count.
    LegalCuts(const HeapCode& code, Count heap);

    [[nodiscard]] MoveCount count() const { return count_; }
    [[nodiscard]] Cut at(MoveCount index) const;

private:
    // Both count the moves that take less than `end`, and leave something.
    [[nodiscard]] MoveCount takesBelow(Count end) const;
    [[nodiscard]] MoveCount splitsBelow(Count end) const;
    // Of those that take so many, the splits whose Cut::part is at most `last`.
    [[nodiscard]] MoveCount splitsUpTo(Count taken, Count last) const;

    const HeapCode& code_;
    Count heap_;
    Count takesEnd_;
    MoveCount takes_;  // the moves that do not split, which come first
    MoveCount count_;
};

// Calls visit(cut) for each split that takes so many, and has this as its Cut::part.
void forEachSplitAt(const HeapCode& code, Count heap, Count taken, Count part, const auto& visit) {
    const Count last = code.allows(taken, 3) ? std::min(part, heap - taken - (2 * part)) : 0;
    for (Count least = code.allows(taken, 2) ? 0 : 1; least <= last; ++least) {
        visit(Cut{taken, part, least});
    }
}

// The largest Cut::part of the splits that take so many, or 0 if the code allows none.
[[nodiscard]] inline Count lastPartOf(const HeapCode& code, Count heap, Count taken) {
    return code.allows(taken, 2) || code.allows(taken, 3) ? (heap - taken) / 2 : 0;
}

[[nodiscard]] inline bool allowsTake(const HeapCode& code, Count heap, Count taken) {
    return code.allows(taken, taken == heap ? 0 : 1);
}

}  // namespace nimscope
