#pragma once

#include "model/boards/grid/bit_grid.h"

namespace nimscope {

// The base of a grid game's moves on bitboards. They are written once, and serve play and the searches alike. A
// game hides the constants below that do not hold for it, and adds two static functions:
//
//   forEachMove(grid, board, player, visit)   calls `visit` with the squares of each move, as words of one bit
//   play(board, squares)                      changes the board; `squares` is an array of those words
//
// A square that is in no plane must be out of play for good. With two planes, swapping them must swap the players.
// Each move must use up a square or a piece, or else the game overrides BoardSearches::longestPlay().
//
// A game may also give the searches any of these:
//
//   forEachRegion(board, visit)       cuts a connected part further
//   leastImage(key)                   replaces the usual mirror images
//   simplified(grid, region)          an equal region on some of the same squares
//   spareMoves(grid, board, player)   a whole number that the board is surely worth to the player
//   headStart(grid, board, player)    a whole number that the player could give away and still win by starting
//   merit(grid, board, player)        how good the board looks to the player who has just moved; 16 is a spare move
template <std::size_t planeCount>
struct BitRules {
    static constexpr std::size_t planes = planeCount;
    static constexpr std::size_t picks = 2;          // the squares in a move
    static constexpr std::size_t steps = 4;          // how many of the gridSteps join squares into one region
    static constexpr std::size_t quickSquares = 16;  // in play, on a board whose value is found at once
    static constexpr bool turnSwapsPlayers = false;  // whether a quarter turn of the board does that
    static constexpr bool joinsAcrossPlanes = true;  // whether neighbours with no plane in common are joined
    static constexpr bool laysOwnStone = false;      // whether play() takes the player as a third argument
    static constexpr bool allSmall = false;          // whether one player can move exactly when the other can
    // Returns whether a region plainly has no moves, which spares the search a look at it.
    static bool isIdle(const auto& /*region*/) { return false; }
    // Returns whether the search for the winner should replace a region by its value.
    static bool isSmall(const auto& region) { return bitCount(region.front() | region.back()) <= 10; }
};

template <typename Rules, typename Board>
[[nodiscard]] Board playedOn(Board board, Player player, const auto& squares) {
    if constexpr (Rules::laysOwnStone) {
        Rules::play(board, squares, player);
    } else {
        Rules::play(board, squares);
    }
    return board;
}

}  // namespace nimscope
