#pragma once

#include "model/core/move_set.h"

// Moore's Nim, in which a move takes from at least 1 and at most k heaps. Moore showed in 1910 that the player to
// move loses just when the heaps are *balanced*: in binary, each column has a multiple of k + 1 ones.
namespace nimscope::moore {

[[nodiscard]] std::size_t onesIn(StateView heaps, std::size_t column);
[[nodiscard]] bool isBalanced(StateView heaps, std::size_t k);
// Returns what one winning move leaves, by Moore's construction.
[[nodiscard]] State balanced(StateView heaps, std::size_t k);
// Counts the moves to balanced heaps without listing them. Throws Error past a limit.
[[nodiscard]] MoveSet balancingMoves(StateView heaps, std::size_t k, const Job& job);

// The SG values of some heaps and of all that can follow them. No formula is known for these.
class Table {
public:
    static constexpr MoveCount mostWork = 50'000'000;

    // Returns the positions times the moves from the first, or some number above mostWork.
    [[nodiscard]] static MoveCount workFor(StateView heaps, std::size_t k);

    // The work must be at most mostWork.
    Table(StateView heaps, std::size_t k, const Job& job);

    [[nodiscard]] std::size_t size() const { return values_.size(); }
    [[nodiscard]] Count at(StateView heaps) const;

private:
    std::vector<std::size_t> strides_;
    std::vector<std::uint32_t> values_;
};

}  // namespace nimscope::moore
