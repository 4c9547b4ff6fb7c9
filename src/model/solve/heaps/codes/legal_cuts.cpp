#include "model/solve/heaps/codes/legal_cuts.h"

#include <numeric>

#include "model/core/move_limit.h"
#include "model/support/search.h"

namespace nimscope {
namespace {

// Past this heap a repeating split in three passes the limit on moves, and to count them could overflow.
constexpr Count largestForEndlessThrees = 10'000'000'000'000;

// The sum of term(taken) for taken below `end`. Along steps of `stride` in the code's cycle, the terms must be
// a polynomial of degree at most 2, which three of them give.
MoveCount sumBelow(const HeapCode& code, Count end, Count stride, const auto& term) {
    MoveCount sum = 0;
    for (Count taken = 0; taken < std::min<Count>(end, code.lead.size() + stride); ++taken) {
        const MoveCount terms = taken < code.lead.size() ? 1 : (end - taken + stride - 1) / stride;
        const MoveCount first = term(taken);
        const MoveCount slope = terms > 1 ? term(taken + stride) - first : 0;
        const MoveCount bend = terms > 2 ? term(taken + (2 * stride)) - first - (2 * slope) : 0;
        const MoveCount pairs = terms * (terms - 1) / 2;
        sum += (terms * first) + (pairs * slope) + (bend == 0 ? 0 : pairs * (terms - 2) / 3 * bend);
    }
    return sum;
}

}  // namespace

LegalCuts::LegalCuts(const HeapCode& code, Count heap)
    : code_(code),
      heap_(heap),
      takesEnd_(std::min(code.takesEnd(heap), heap)),
      takes_(takesBelow(takesEnd_) + (code.allows(heap, 0) ? 1 : 0)) {
    if (heap > largestForEndlessThrees && code.cycleLeaves(3)) {
        throw tooManyMoves();
    }
    count_ = checkedMoveCount(takes_ + splitsBelow(takesEnd_));
}

MoveCount LegalCuts::takesBelow(Count end) const {
    return sumBelow(code_, end, code_.cycle.size(), [this](Count taken) { return code_.allows(taken, 1) ? 1 : 0; });
}

MoveCount LegalCuts::splitsBelow(Count end) const {
    // The splits of a total are a polynomial in it, but for its remainder modulo 6.
    return sumBelow(code_, end, std::lcm<Count>(code_.cycle.size(), 6),
                    [this](Count taken) { return splitsUpTo(taken, (heap_ - taken) / 2); });
}

MoveCount LegalCuts::splitsUpTo(Count taken, Count last) const {
    MoveCount count = code_.allows(taken, 2) ? last : 0;
    if (code_.allows(taken, 3)) {
        // Up to a third of the total, the smallest heap is bounded by this part, and then by what is left.
        const Count total = heap_ - taken;
        const MoveCount third = std::min(last, total / 3);
        count += (third * (third + 1) / 2) + ((last - third) * (total - last - third - 1));
    }
    return count;
}

Cut LegalCuts::at(MoveCount index) const {
    if (index < takes_) {
        const Count taken = countLeading(takesEnd_, [&](Count amount) { return takesBelow(amount + 1) <= index; });
        return {taken < takesEnd_ ? taken : heap_};
    }
    index -= takes_;
    const Count taken = countLeading(takesEnd_, [&](Count amount) { return splitsBelow(amount + 1) <= index; });
    index -= splitsBelow(taken);
    const Count part =
        countLeading(((heap_ - taken) / 2) + 1, [&](Count last) { return splitsUpTo(taken, last) <= index; });
    index -= splitsUpTo(taken, part - 1);
    return {taken, part, static_cast<Count>(index) + (code_.allows(taken, 2) ? 0 : 1)};
}

}  // namespace nimscope
