#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "model/boards/counts/counts.h"

// The closed forms of the stone game, shared by its ruleset and the judge formats. docs/games.md
// derives them. A pile's rank is the number of piles to its right.
namespace nimscope::stones {

[[nodiscard]] constexpr bool hasOddBitCount(std::uint64_t bits) { return __builtin_parityll(bits) != 0; }

// The SG value of one stone: 0, then the numbers with an odd count of one bits, in order.
[[nodiscard]] constexpr std::uint64_t grundy(std::uint64_t rank) {
    return rank == 0 ? 0 : (2 * (rank - 1)) + (hasOddBitCount(rank - 1) ? 0 : 1);
}

template <typename Pile>
[[nodiscard]] std::uint64_t nimSum(std::span<const Pile> piles) {
    // grundy(y + 1) is 2y plus a parity bit, and both parts are linear under xor. So the loop needs
    // no parity and no branch, and the compiler can vectorise it.
    std::uint32_t sum = 0;
    std::uint32_t oddPiles = 0;
    const auto last = static_cast<std::uint32_t>(piles.empty() ? 0 : piles.size() - 1);
    for (std::uint32_t pile = 0; pile < last; ++pile) {
        const auto odd = static_cast<std::uint32_t>(piles[pile] & 1U);
        sum ^= (last - 1 - pile) & (0U - odd);
        oddPiles ^= odd;
    }
    return (std::uint64_t{sum} << 1U) | (oddPiles ^ (hasOddBitCount(sum) ? 1U : 0U));
}

// The moves from one pile that change the nim-sum by xor with `change`, in lexicographic order.
class MovesFromPile {
public:
    constexpr MovesFromPile(std::size_t pile, std::size_t piles, std::uint64_t change)
        : pile_(pile), lastPile_(piles - 1), rank_(lastPile_ - pile), wanted_(change ^ grundy(rank_)) {}

    [[nodiscard]] constexpr std::uint64_t count() const {
        if (wanted_ == 0 || rank_ == 0) {
            return rank_;  // any pile to the right, twice
        }
        if (hasOddBitCount(wanted_)) {
            return (wanted_ / 2) + 1 < rank_ ? 1 : 0;  // the pile of that value, and the last pile
        }
        // One for each y below rank - 1 that has the top bit of wanted / 2.
        const std::uint64_t bit = std::bit_floor(wanted_ / 2);
        const std::uint64_t below = rank_ - 1;
        return ((below >> 1U) & ~(bit - 1)) + ((below & bit) != 0 ? below & (bit - 1) : 0);
    }

    [[nodiscard]] constexpr Sowing at(std::uint64_t index) const {
        if (wanted_ == 0) {
            return {pile_, pile_ + 1 + index, pile_ + 1 + index};
        }
        if (hasOddBitCount(wanted_)) {
            return {pile_, lastPile_ - ((wanted_ / 2) + 1), lastPile_};
        }
        const std::uint64_t bit = std::bit_floor(wanted_ / 2);
        const std::uint64_t fromTheRight = count() - 1 - index;
        const std::uint64_t y = ((fromTheRight & ~(bit - 1)) << 1U) | bit | (fromTheRight & (bit - 1));
        return {pile_, lastPile_ - (y + 1), lastPile_ - ((y ^ (wanted_ / 2)) + 1)};
    }

private:
    std::size_t pile_;
    std::size_t lastPile_;
    std::uint64_t rank_;
    std::uint64_t wanted_;  // the xor of the two new stones' values
};

}  // namespace nimscope::stones
