#pragma once

#include "model/boards/grid/grid.h"
#include "model/solve/search/searched_ruleset.h"

namespace nimscope {

[[nodiscard]] inline bool fitsSearch(std::size_t rows, std::size_t columns) {
    return rows * (columns + 1) <= limits::regionBits;
}

// A region on a grid of its own size, so that it may lie anywhere on a large board.
struct CutOut {
    State grid;
    std::size_t corner;  // where its first square is on the board
};

// The grid's other squares have content 0, which is out of play.
[[nodiscard]] CutOut cutOut(GridView grid, const Regions::Region& region);
// The same, but it throws Error if the region is too large to search on bitboards.
[[nodiscard]] CutOut cutOutForSearch(GridView grid, const Regions::Region& region);

// Puts together what `search` finds for each region, cut out. The game is on a Grid, and offers Regions.
[[nodiscard]] SearchedRuleset::Evaluation evaluateByRegions(
    const Ruleset& game, StateView state, const std::function<SearchedRuleset::Evaluation(StateView)>& search,
    const Job& job);

}  // namespace nimscope
