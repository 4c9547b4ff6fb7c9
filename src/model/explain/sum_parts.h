#pragma once

#include "model/solve/analysis.h"

namespace nimscope {

// A game that a person would add to the others: a heap, a board, or one region of a board.
struct SumPart {
    CellRef cell;
    bool isWholeComponent = false;
    Regions::Region region = {};  // empty unless its board has several
    Value value;

    [[nodiscard]] Message nameIn(const Position& position) const;
    [[nodiscard]] bool holds(const Position& position, const SumMove& move) const;
    // Whether one of `moves` is made in it. It must not be a whole component.
    [[nodiscard]] bool holdsAny(const Position& position, const SumMoveSet& moves) const;
};

// Visits those that are not worth 0, in order. The position must have values.
void forEachPart(const Position& position, const std::function<void(SumPart)>& visit, const Job& job);

}  // namespace nimscope
