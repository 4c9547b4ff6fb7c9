#pragma once

#include <gmpxx.h>

#include <bit>

#include "model/boards/grid/grid.h"
#include "model/support/big_integer.h"

// A grid as bitboards. A word has one bit for each square, and a board has one or two words, its planes. Plane k
// holds bit k of each square's content, so a content of 0 is in no plane.
namespace nimscope {

__extension__ using DoubleWord = unsigned __int128;

// A word of any length, for a grid that is too large for the others. Unlike mpz_class, it is safe with `auto`.
struct LongWord {
    mpz_class bits;

    LongWord(int small = 0) : bits(small) {}
    explicit LongWord(mpz_class value) : bits(std::move(value)) {}

    LongWord operator~() const { return LongWord(~bits); }
    LongWord operator-() const { return LongWord(-bits); }
    LongWord operator&(const LongWord& other) const { return LongWord(bits & other.bits); }
    LongWord operator|(const LongWord& other) const { return LongWord(bits | other.bits); }
    LongWord operator^(const LongWord& other) const { return LongWord(bits ^ other.bits); }
    LongWord operator<<(std::size_t shift) const { return LongWord(bits << bitIndex(shift)); }
    LongWord operator>>(std::size_t shift) const { return LongWord(bits >> bitIndex(shift)); }
    void operator&=(const LongWord& other) { bits &= other.bits; }
    void operator|=(const LongWord& other) { bits |= other.bits; }
    void operator^=(const LongWord& other) { bits ^= other.bits; }
    bool operator==(const LongWord& other) const = default;
};

[[nodiscard]] inline int lowestBit(std::uint64_t bits) { return std::countr_zero(bits); }
[[nodiscard]] inline int lowestBit(const LongWord& word) {
    return static_cast<int>(mpz_scan1(word.bits.get_mpz_t(), 0));
}
[[nodiscard]] inline int lowestBit(DoubleWord bits) {
    const auto low = static_cast<std::uint64_t>(bits);
    return low != 0 ? lowestBit(low) : 64 + lowestBit(static_cast<std::uint64_t>(bits >> 64U));
}

// Unlike std::popcount, this is no call into a library where the build does not assume an instruction for it.
[[nodiscard]] inline int bitCount(std::uint64_t bits) {
    bits -= (bits >> 1U) & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + ((bits >> 2U) & 0x3333333333333333);
    return static_cast<int>((((bits + (bits >> 4U)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101) >> 56U);
}
[[nodiscard]] inline int bitCount(DoubleWord bits) {
    return bitCount(static_cast<std::uint64_t>(bits)) + bitCount(static_cast<std::uint64_t>(bits >> 64U));
}

[[nodiscard]] inline std::uint64_t reversedBits(std::uint64_t bits) {
    bits = ((bits >> 1U) & 0x5555555555555555) | ((bits & 0x5555555555555555) << 1U);
    bits = ((bits >> 2U) & 0x3333333333333333) | ((bits & 0x3333333333333333) << 2U);
    return __builtin_bswap64(((bits >> 4U) & 0x0f0f0f0f0f0f0f0f) | ((bits & 0x0f0f0f0f0f0f0f0f) << 4U));
}
[[nodiscard]] inline DoubleWord reversedBits(DoubleWord bits) {
    return (DoubleWord{reversedBits(static_cast<std::uint64_t>(bits))} << 64U) |
           reversedBits(static_cast<std::uint64_t>(bits >> 64U));
}

// Visits each one bit as a word by itself.
template <typename Word>
void forEachBit(Word bits, const auto& visit) {
    while (bits != 0) {
        const Word bit = bits & -bits;
        bits ^= bit;
        visit(bit);
    }
}

// Steps to neighbouring squares, as rows down and columns to the right. The first two stay in the row, and the
// first four cross a side.
inline constexpr std::array<std::pair<int, int>, 8> gridSteps{
    {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

// Each row takes one bit more than its squares. That gap is in no plane, so no step leads from one row into the
// next.
template <typename Word>
class BitGrid {
public:
    explicit BitGrid(GridView size) : rows_(size.rows()), stride_(size.columns() + 1) {}

    [[nodiscard]] std::size_t rows() const { return rows_; }
    [[nodiscard]] std::size_t stride() const { return stride_; }

    // Moves every square of the word by one of the gridSteps.
    [[nodiscard]] Word step(Word bits, int down, int right) const {
        if (down != 0) {
            // A single row may be as wide as the word, and has no rows to shift to.
            bits = rows_ == 1 ? 0 : (down > 0 ? bits << stride_ : bits >> stride_);
        }
        return right == 0 ? bits : (right > 0 ? bits << 1U : bits >> 1U);
    }

    // Returns the squares that share a side with one of these, and some gaps.
    [[nodiscard]] Word beside(const Word& bits) const {
        return (bits << 1U) | (bits >> 1U) | step(bits, 1, 0) | step(bits, -1, 0);
    }

    [[nodiscard]] Word bitOf(std::size_t square) const { return Word{1} << (square + (square / (stride_ - 1))); }
    [[nodiscard]] Count squareOf(const Word& bit) const { return lowestBit(bit) - (lowestBit(bit) / stride_); }

    template <std::size_t planes>
    [[nodiscard]] std::array<Word, planes> read(GridView grid) const {
        std::array<Word, planes> board{};
        for (std::size_t plane = 0; plane < planes; ++plane) {
            for (std::size_t square = 0; square < grid.size(); ++square) {
                board[plane] |= ((grid[square] >> plane) & 1U) != 0 ? bitOf(square) : 0;
            }
        }
        return board;
    }

private:
    std::size_t rows_;
    std::size_t stride_;
};

}  // namespace nimscope
