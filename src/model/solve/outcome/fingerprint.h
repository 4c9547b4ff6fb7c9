#pragma once

#include <string_view>

#include "model/boards/grid/bit_grid.h"

namespace nimscope {

// Stands for a game in a ProofTable. That of a sum is the sum of its parts', and that of -G is minus that of G. So
// the order of the parts does not matter, opposite parts cancel, and Right's turn in G is Left's turn in -G.
using Fingerprint = DoubleWord;

// A permutation of all words, in which each bit of the result depends on each bit of the argument.
[[nodiscard]] inline Fingerprint scrambled(DoubleWord word) {
    constexpr DoubleWord first = (DoubleWord{0x9e3779b97f4a7c15} << 64U) | 0xf39cc0605cedc835;
    constexpr DoubleWord second = (DoubleWord{0x6a09e667f3bcc908} << 64U) | 0xb2fb1366ea957d3f;
    word = (word ^ (word >> 64U)) * first;
    word = (word ^ (word >> 64U)) * second;
    word = (word ^ (word >> 64U)) * first;
    return word ^ (word >> 64U);
}

[[nodiscard]] inline Fingerprint fingerprintOf(std::string_view text) {
    Fingerprint print = text.size() + 1;
    for (const char letter : text) {
        print = scrambled(print + static_cast<unsigned char>(letter));
    }
    return print;
}

}  // namespace nimscope
