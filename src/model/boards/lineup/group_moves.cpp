#include "model/boards/lineup/group_moves.h"

#include <algorithm>
#include <bit>

#include "model/boards/lineup/stack_rows.h"
#include "model/core/move_limit.h"

namespace nimscope {
namespace {

constexpr MoveCount base = 1'000'000'000'000'000'000;
static_assert(mostMoves / base <= limits::count && HeapGroup::mostHeaps <= 32);

// Neither factor passes the limit on moves, and the second is below 2^61.
MoveCount checkedProduct(MoveCount many, Count few) {
    if (many > base && few > 0 && many > mostMoves / few) {
        throw tooManyMoves();
    }
    return many * few;
}

}  // namespace

GroupMoves::GroupMoves(StateView heaps, std::size_t mostLowered)
    : heaps_(heaps.begin(), heaps.end()),
      mostLowered_(mostLowered),
      columns_(std::bit_width(std::ranges::max(heaps))) {}

Move GroupMoves::moveNumbered(MoveCount number) {
    return {0, {static_cast<Count>(number / base), static_cast<Count>(number % base)}};
}

std::optional<GroupMoves::Prefix> GroupMoves::extended(Prefix prefix, bool one) const {
    const std::size_t heap = heapAt(prefix.digit);
    const bool own = (heaps_[heap] & worthAt(prefix.digit)) != 0;
    if (one == own || (prefix.lowered >> heap & 1U) != 0) {
        return Prefix{prefix.digit + 1, prefix.lowered};
    }
    if (one || std::cmp_equal(std::popcount(prefix.lowered), mostLowered_)) {
        return std::nullopt;
    }
    return Prefix{prefix.digit + 1, prefix.lowered | (1U << heap)};
}

MoveCount GroupMoves::completionsOf(Prefix prefix) const {
    const std::size_t spare = mostLowered_ - std::popcount(prefix.lowered);
    std::array<MoveCount, HeapGroup::mostHeaps + 1> ways{1};  // by how many more heaps are lowered
    for (std::size_t heap = 0; heap < heaps_.size(); ++heap) {
        const std::size_t spelled = (prefix.digit / heaps_.size()) + (heap < heapAt(prefix.digit) ? 1 : 0);
        const Count endings = Count{1} << (columns_ - spelled);
        const bool lowered = (prefix.lowered >> heap & 1U) != 0;
        for (std::size_t more = spare + 1; more-- > 0;) {
            if (lowered) {
                ways[more] = checkedMoveCount(checkedProduct(ways[more], endings));
            } else if (more > 0) {
                ways[more] =
                    checkedMoveCount(ways[more] + checkedProduct(ways[more - 1], heaps_[heap] & (endings - 1)));
            }
        }
    }
    MoveCount all = 0;
    for (const MoveCount some : std::span(ways).first(spare + 1)) {
        all += some;
    }
    return all;
}

State GroupMoves::leftBy(const Move& move) const {
    MoveCount number = (move.places[0] * base) + move.places[1];
    State left(heaps_.size());
    for (Prefix prefix; prefix.digit < digits();) {
        const std::optional<Prefix> one = extended(prefix, true);
        const std::optional<Prefix> zero = extended(prefix, false);
        const MoveCount withOne = one && zero ? completionsOf(*one) : 0;
        if (!zero || number < withOne) {
            left[heapAt(prefix.digit)] |= worthAt(prefix.digit);
            prefix = one.value();
        } else {
            number -= withOne;
            prefix = *zero;
        }
    }
    return left;
}

Move GroupMoves::moveLeaving(StateView left) const {
    MoveCount number = 0;
    for (Prefix prefix; prefix.digit < digits();) {
        const bool isOne = (left[heapAt(prefix.digit)] & worthAt(prefix.digit)) != 0;
        if (const std::optional<Prefix> one = extended(prefix, true); one && !isOne) {
            number += completionsOf(*one);
        }
        prefix = extended(prefix, isOne).value();
    }
    return moveNumbered(number);
}

}  // namespace nimscope
