#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "export.h"

// The installed interface of libnimscope. A program written against it keeps working in every later
// release. Positions, values and moves are text, as in the manual's notation and the command line's JSON.
//
// Every function may be called from any thread. Bad input throws std::invalid_argument, and a limit
// std::length_error; what() gives the line, the column and the cause.
namespace nimscope {

struct WinningMove {
    std::size_t component = 0;  // the index of its term in the position
    std::string move;
};

struct WinningMoves {
    std::string count;  // in decimal, because it may pass 2^64
    std::vector<WinningMove> first;
};

struct Report {
    std::string value;  // empty where the JSON has null
    // L: Left wins. R: Right wins. N: the player to move wins. P: the other player does. D: it is a draw for one
    // starter or both.
    char outcome = 'P';
    WinningMoves left;
    WinningMoves right;
};

// Lists at most `moveLimit` moves for each player.
[[nodiscard]] NIMSCOPE_API Report analyze(std::string_view position, std::size_t moveLimit = 20);

// "<", ">", "=", or "||" if whoever starts wins a - b.
[[nodiscard]] NIMSCOPE_API std::string compare(std::string_view a, std::string_view b);

}  // namespace nimscope
