#include "model/solve/search/grid_regions.h"

#include <algorithm>

namespace nimscope {

CutOut cutOut(GridView grid, const Regions::Region& region) {
    const auto columnOf = [&](std::size_t square) { return square % grid.columns(); };
    const auto [leftmost, rightmost] = std::ranges::minmax(region, {}, columnOf);
    const std::size_t corner = region.front() - columnOf(region.front()) + columnOf(leftmost);
    const std::size_t rows = ((region.back() - corner) / grid.columns()) + 1;
    const std::size_t columns = columnOf(rightmost) - columnOf(leftmost) + 1;
    State part = makeGrid(rows, columns, 0);
    for (const std::size_t square : region) {
        setSquare(part, ((square - corner) / grid.columns() * columns) + columnOf(square - corner), grid[square]);
    }
    return {std::move(part), corner};
}

CutOut cutOutForSearch(GridView grid, const Regions::Region& region) {
    CutOut part = cutOut(grid, region);
    const std::size_t rows = GridView(part.grid).rows();
    const std::size_t columns = GridView(part.grid).columns();
    if (!fitsSearch(rows, columns)) {
        throw pastLimit(
            phrase("Grid",
                   "a region of %1 by %2 squares is too large to search; the limit is rows × (columns + 1) ≤ %3")
                .with(rows, columns, limits::regionBits));
    }
    return part;
}

SearchedRuleset::Evaluation evaluateByRegions(const Ruleset& game, StateView state,
                                              const std::function<SearchedRuleset::Evaluation(StateView)>& search,
                                              const Job& job) {
    const GridView grid(state);
    const std::size_t picks = static_cast<const Grid&>(game.board()).picksInMove();
    SearchedRuleset::Evaluation evaluation;
    ValueSum sum;
    for (const Regions::Region& region : game.as<Regions>()->regionsOf(state)) {
        JobScope::check();
        const CutOut part = cutOutForSearch(grid, region);
        const std::size_t columns = GridView(part.grid).columns();
        SearchedRuleset::Evaluation own = search(part.grid);
        for (const Player player : bothPlayers) {
            for (auto& [move, change] : own.changes[indexOf(player)]) {
                Move placed = move;
                for (Count& square : std::span(placed.places).first(picks)) {
                    square = part.corner + (square / columns * grid.columns()) + (square % columns);
                }
                evaluation.changes[indexOf(player)][placed] = std::move(change);
            }
        }
        sum.add(own.value);
        evaluation.parts.push_back(std::move(own.value));
    }
    evaluation.value = std::move(sum).total(job);
    return evaluation;
}

}  // namespace nimscope
