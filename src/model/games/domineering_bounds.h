#pragma once

#include <algorithm>

#include "model/boards/grid/bit_grid.h"

namespace nimscope {

// How many moves one player of Domineering can count on, after Breuker's safe moves and Bullock's areas.
//
// The player marks places for dominoes on the empty squares, none of them sharing a square:
//   safe       the opponent can cover neither square
//   sheltered  2 by 2 with a wall on one side, where a domino on the open side makes a safe move behind it
//   crowded    any other that lies beside a sheltered place, or beside a place in the line before its own
//   lone       the rest
// One domino of the opponent spoils one place, or two of which one is crowded.
template <typename Word>
class DominoCount {
public:
    DominoCount(const BitGrid<Word>& grid, Word empty, Player player)
        : along_(player == Player::Left ? stepDown(grid) : 1),
          across_(player == Player::Left ? 1 : stepDown(grid)),
          empty_(empty),
          exposed_(empty & sideways(empty)) {}

    // Returns the moves that the player is sure of, less all that the opponent may get.
    [[nodiscard]] int lead(bool starts) const {
        Word marked = 0;
        const int sheltered = markSheltered(marked);
        const Word safe = packed(empty_ & ~exposed_ & ~marked, along_);
        const Word heads = packed(empty_ & ~marked & ~(safe | (safe << along_)), along_);
        const Word places = heads | (heads << along_);
        const Word jostled = places & ((places << across_) | sideways(marked));
        const int crowded = bitCount(heads & (jostled | (jostled >> along_)));
        const int lone = bitCount(heads) - crowded;
        const int halfSafe = bitCount(heads & ~(exposed_ & (exposed_ >> along_)));
        marked |= places;
        const int contested = contestedMoves(sheltered, lone, crowded, starts);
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

    // Returns the moves that the player could make alone, with the safe ones counted twice.
    [[nodiscard]] int room() const {
        return bitCount(packed(empty_, along_)) + bitCount(packed(empty_ & ~exposed_, along_));
    }

private:
    static constexpr int mostPlaces = 24;
    using Table = std::array<std::array<std::array<std::uint8_t, mostPlaces>, mostPlaces>, mostPlaces>;

    // In one row, a step down must lead off the board.
    static std::size_t stepDown(const BitGrid<Word>& grid) {
        return std::min(grid.stride(), (8 * sizeof(Word)) - 1);
    }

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

    static int movesWhenStarting(const Table& moves, int sheltered, int lone, int crowded) {
        return std::max({sheltered > 0 ? 2 + moves[sheltered - 1][lone][crowded] : 0,
                         lone > 0 ? 1 + moves[sheltered][lone - 1][crowded] : 0,
                         crowded > 0 ? 1 + moves[sheltered][lone][crowded - 1] : 0});
    }

    // The moves that the player gets from so many places if the opponent starts, by minimax on the three numbers.
    static Table tabulate() {
        constexpr std::array<std::array<int, 3>, 6> spoilt{
            {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 0, 1}, {0, 1, 1}, {0, 0, 2}}};
        Table moves{};
        for (int index = 0; index < mostPlaces * mostPlaces * mostPlaces; ++index) {
            const int sheltered = index / mostPlaces / mostPlaces;
            const int lone = index / mostPlaces % mostPlaces;
            const int crowded = index % mostPlaces;
            int least = movesWhenStarting(moves, sheltered, lone, crowded);
            for (const auto [first, second, third] : spoilt) {
                if (first <= sheltered && second <= lone && third <= crowded) {
                    least = std::min(least,
                                     movesWhenStarting(moves, sheltered - first, lone - second, crowded - third));
                }
            }
            moves[sheltered][lone][crowded] = static_cast<std::uint8_t>(least);
        }
        return moves;
    }

    // To count on fewer places than there are is always safe.
    static int contestedMoves(int sheltered, int lone, int crowded, bool starts) {
        static const Table table = tabulate();
        for (int* places : {&sheltered, &lone, &crowded}) {
            *places = std::min(*places, mostPlaces - 1);
        }
        return starts ? movesWhenStarting(table, sheltered, lone, crowded) : table[sheltered][lone][crowded];
    }

    std::size_t along_;   // the shift from one square of the player's domino to the other
    std::size_t across_;  // the same for the opponent's
    Word empty_;
    Word exposed_;  // the squares that the opponent can cover
};

}  // namespace nimscope
