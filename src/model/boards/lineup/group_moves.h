#pragma once

#include <optional>

#include "model/core/move.h"

namespace nimscope {

// Numbers the moves that lower at most so many heaps of a group, from 1 on. A Move holds that number as its
// quotient and its remainder by 10^18, so it has room for every move that a position may have.
//
// The order is that of what a move leaves, in binary: the highest column first, within a column the first heap
// first, and a 1 before a 0. Both this numbering and a search for balanced columns can then go digit by digit.
class GroupMoves {
public:
    // A move that is spelled out up to some digit. A lowered heap may have any digits from there on.
    struct Prefix {
        std::size_t digit = 0;
        std::uint32_t lowered = 0;  // a bit for each heap
    };

    GroupMoves(StateView heaps, std::size_t mostLowered);

    // Throws Error past the limit on a position's moves.
    [[nodiscard]] MoveCount count() const { return completionsOf({}) - 1; }
    [[nodiscard]] static Move moveNumbered(MoveCount number);
    // Both are for legal moves only.
    [[nodiscard]] State leftBy(const Move& move) const;
    [[nodiscard]] Move moveLeaving(StateView left) const;

    [[nodiscard]] std::size_t digits() const { return heaps_.size() * columns_; }
    [[nodiscard]] std::size_t heapAt(std::size_t digit) const { return digit % heaps_.size(); }
    [[nodiscard]] Count worthAt(std::size_t digit) const {
        return Count{1} << (columns_ - 1 - (digit / heaps_.size()));
    }
    // Returns the prefix with one more digit, if a move can go on in that way.
    [[nodiscard]] std::optional<Prefix> extended(Prefix prefix, bool one) const;

private:
    [[nodiscard]] MoveCount completionsOf(Prefix prefix) const;

    State heaps_;
    std::size_t mostLowered_;
    std::size_t columns_;
};

}  // namespace nimscope
