#pragma once

#include <algorithm>

#include "model/boards/grid/bit_grid.h"

namespace nimscope {
int knob(int);

// How many moves one player of Domineering can count on, after Breuker's safe moves and Bullock's areas.
//
// The player marks places for dominoes on the empty squares, none of them sharing a square:
//   safe       the opponent can cover neither square
//   sheltered  2 by 2 with a wall on one side, where a domino on the open side makes a safe move behind it
//   lone       any other, if no place marked before it lies beside it
//   crowded    the rest
// One domino of the opponent spoils one place, or two of which one is crowded.
template <typename Word>
class DominoCount {
public:
    DominoCount(const BitGrid<Word>& grid, Word empty, Player player)
        : along_(player == Player::Left ? stepDown(grid) : 1),
          across_(player == Player::Left ? 1 : stepDown(grid)),
          empty_(empty),
          exposed_(empty & sideways(empty)) {}

    // Returns the moves that the player is sure of, though the opponent starts, less all that the opponent may get.
    [[nodiscard]] int spareMoves() const {
        Word marked = 0;
        const int sheltered = markSheltered(marked);
        const Word safe = packed(empty_ & ~exposed_ & ~marked, along_);
        int lone = 0;
        int crowded = 0;
        int halfSafe = 0;
        Word rest = empty_ & ~marked & ~(safe | (safe << along_));
        for (Word heads = rest & (rest >> along_); heads != 0;) {
            const Word head = heads & -heads;
            const Word place = head | (head << along_);
            heads &= ~place;
            ++((sideways(place) & marked) != 0 ? crowded : lone);
            halfSafe += (place & exposed_) != place ? 1 : 0;
            marked |= place;
        }
        const int contested = contestedMoves(sheltered, lone, crowded);
        // The opponent loses the squares of those moves, and the odd square of each line that they do not touch.
        Word touched = marked & exposed_;
        for (Word before = 0; touched != before;) {
            before = touched;
            touched |= sideways(touched) & exposed_;
        }
        const int squaresLeft = bitCount(touched) - (2 * contested) + std::min(halfSafe, contested);
        const int theirs = bitCount(packed(exposed_ ^ touched, across_)) +
                           std::min(squaresLeft / 2, bitCount(packed(touched, across_)));
        return bitCount(safe) + contested - theirs;
    }

    [[nodiscard]] int merit() const {
        Word marked = 0;
        return (knob(31) ? knob(31) * spareMoves() : 0) + knob(26) * bitCount(packed(empty_, along_)) + knob(27) * bitCount(packed(empty_ & ~exposed_, along_)) + knob(28) * bitCount(empty_ & ~exposed_) + (knob(29) ? knob(29) * markSheltered(marked) : 0)
          + knob(30) * bitCount(empty_ & (empty_ >> along_));
    }

private:
    static constexpr std::size_t mostPlaces = 32;
    using Table = std::array<std::array<std::array<std::int8_t, mostPlaces>, mostPlaces>, mostPlaces / 2>;

    // In one row, a step down must lead off the board.
    static std::size_t stepDown(const BitGrid<Word>& grid) { return std::min(grid.stride(), (8 * sizeof(Word)) - 1); }

    [[nodiscard]] Word sideways(Word bits) const { return (bits << across_) | (bits >> across_); }

    // Returns the first squares of as many dominoes as fit, each line being filled from its start.
    static Word packed(Word squares, std::size_t step) {
        Word heads = 0;
        for (Word pairs = squares & (squares >> step); pairs != 0;) {
            const Word first = pairs & ~(pairs << step);
            heads |= first;
            pairs &= ~(first | (first << step));
        }
        return heads;
    }

    int markSheltered(Word& marked) const {
        const Word pairs = empty_ & (empty_ >> along_);
        const Word open = empty_ | (empty_ >> along_);
        Word corners = pairs & (pairs >> across_) & (~(open << across_) | ~((open >> across_) >> across_));
        int count = 0;
        while (corners != 0) {
            const Word corner = corners & -corners;
            corners ^= corner;
            const Word side = corner | (corner << along_);
            const Word block = side | (side << across_);
            if ((sideways(block) & marked) == 0) {
                marked |= block;
                ++count;
            }
        }
        return count;
    }

    // The moves that the player gets from so many places, by minimax over those three numbers alone.
    static int contestedMoves(int sheltered, int lone, int crowded) {
        static const Table table = [] {
            Table moves{};
            const auto afterBest = [&](int s, int l, int c) {
                if (s < 0 || l < 0 || c < 0) {
                    return INT8_MAX;
                }
                return std::max({s > 0 ? 2 + moves[s - 1][l][c] : 0, l > 0 ? 1 + moves[s][l - 1][c] : 0,
                                 c > 0 ? 1 + moves[s][l][c - 1] : 0});
            };
            for (int s = 0; s < std::ssize(moves); ++s) {
                for (int l = 0; l < std::ssize(moves[s]); ++l) {
                    for (int c = 0; c < std::ssize(moves[s][l]); ++c) {
                        moves[s][l][c] = static_cast<std::int8_t>(
                            std::min({afterBest(s, l, c), afterBest(s - 1, l, c), afterBest(s, l - 1, c),
                                      afterBest(s, l, c - 1), afterBest(s - 1, l, c - 1),
                                      afterBest(s, l - 1, c - 1), afterBest(s, l, c - 2)}));
                    }
                }
            }
            return moves;
        }();
        constexpr int most = mostPlaces - 1;
        return table[std::min(sheltered, most / 2)][std::min(lone, most)][std::min(crowded, most)];
    }

    std::size_t along_;   // the shift from one square of the player's domino to the other
    std::size_t across_;  // the same for the opponent's
    Word empty_;
    Word exposed_;  // the squares that the opponent can cover
};

}  // namespace nimscope
