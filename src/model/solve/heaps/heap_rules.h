#pragma once

#include <vector>

#include "model/core/move.h"

namespace nimscope {

// A take-and-break game. Each list holds amounts that a move may take from one heap, in rising order.
struct HeapRules {
    std::vector<Count> leavingNone;  // as the whole heap
    std::vector<Count> leavingOne;   // so that some of it is left
    std::vector<Count> leavingTwo;   // so that the rest is split in two, neither part empty; 0 only splits
    bool unequalParts = false;       // the two parts must differ, as in Grundy's game
    bool takesSquares = false;       // instead of the lists: any square above 0, up to the whole heap
};

// After `taken` is taken from `heap`, the smaller part of a split is at least 1 and below this.
[[nodiscard]] inline std::size_t smallerPartsEnd(const HeapRules& rules, std::size_t heap, Count taken) {
    return taken < heap ? ((heap - taken - (rules.unequalParts ? 1 : 0)) / 2) + 1 : 1;
}

}  // namespace nimscope
