#include "model/games/grid_ruleset.h"

namespace nimscope {
namespace {

Description onGrid(Description description, Grid::Setup setup, std::size_t picks) {
    description.board = std::make_shared<Grid>(std::move(setup), picks);
    description.genre = Genre::Grid;
    return description;
}

}  // namespace

GridRuleset::GridRuleset(Description description, Grid::Setup setup, std::size_t picks, std::size_t steps)
    : Offering(onGrid(std::move(description), std::move(setup), picks)), picks_(picks), steps_(steps) {}

std::vector<Regions::Region> GridRuleset::regionsOf(StateView state) const {
    const GridView grid(state);
    std::vector<Region> regions;
    std::vector<bool> met(grid.size());
    for (std::size_t first = 0; first < grid.size(); ++first) {
        Region region;
        const auto reach = [&](std::optional<std::size_t> square) {
            if (square && !met[*square] && grid[*square] != 0) {
                met[*square] = true;
                region.push_back(*square);
            }
        };
        reach(first);
        for (std::size_t next = 0; next < region.size();) {
            const std::size_t square = region[next++];
            for (const auto& [down, right] : std::span(gridSteps).first(steps_)) {
                reach(grid.step(square, down, right));
            }
        }
        if (region.size() > (picks_ > 1 ? 1U : 0U)) {  // only a move of one square fits a lone square
            std::ranges::sort(region);
            regions.push_back(std::move(region));
        }
    }
    return regions;
}

std::vector<Value> GridRuleset::knownRegionValues(StateView state) const {
    const std::shared_ptr<const Evaluation> evaluation = knownEvaluation(state);
    return evaluation ? evaluation->parts : std::vector<Value>();
}

Message GridRuleset::withSquares(Message words, StateView state, const Move& move) const {
    for (const Count square : std::span(move.places).first(picks_)) {
        words.arguments.push_back(userText(GridView(state).nameOf(square)));
    }
    return words;
}

std::string GridRuleset::spell(StateView state, const Move& move) const {
    std::string text;
    for (const Count square : std::span(move.places).first(picks_)) {
        text += (text.empty() ? "" : "-") + GridView(state).nameOf(square);
    }
    return text;
}

bool GridRuleset::isQuick(StateView state) const {
    const std::size_t squares = GridView(state).size();
    return squares <= 400 && squares - std::ranges::count(state.subspan(1), 0) <= 16;
}

Explained::Argument GridRuleset::argue(const Example& example) const {
    const std::size_t regions = regionsOf(example.state).size();
    std::vector<Message> sentences{phrase("Grid", "Take board %1 as the example. Its value comes from its options: "
                                                  "the values that Alice and Bob can move to.")
                                       .with(example.number)};
    if (regions > 1) {
        sentences.push_back(phrase("Grid", "No move reaches from one of its %1 tinted regions into another, so it "
                                           "is worth the sum of their values.")
                                .with(regions));
    }
    return {sentences};
}

// The region is searched on a grid of its own size, so it may lie anywhere on a large board.
void GridRuleset::evaluateRegion(GridView grid, const Region& region, Evaluation& evaluation) const {
    const auto columnOf = [&](std::size_t square) { return square % grid.columns(); };
    const auto [leftmost, rightmost] = std::ranges::minmax(region, {}, columnOf);
    const std::size_t corner = region.front() - columnOf(region.front()) + columnOf(leftmost);
    const std::size_t rows = ((region.back() - corner) / grid.columns()) + 1;
    const std::size_t columns = columnOf(rightmost) - columnOf(leftmost) + 1;
    if (rows * (columns + 1) > limits::regionBits) {
        throw pastLimit(
            phrase("Grid",
                   "a region of %1 by %2 squares is too large to search; the limit is rows × (columns + 1) ≤ %3")
                .with(rows, columns, limits::regionBits));
    }
    State part = makeGrid(rows, columns, 0);
    for (const std::size_t square : region) {
        setSquare(part, ((square - corner) / grid.columns() * columns) + columnOf(square - corner), grid[square]);
    }
    const auto onBoard = [&](Count square) {
        return corner + (square / columns * grid.columns()) + (square % columns);
    };
    Evaluation own = search(GridView(part));
    for (const Player player : bothPlayers) {
        for (auto& [move, change] : own.changes[indexOf(player)]) {
            Move placed;
            std::ranges::transform(std::span(move.places).first(picks_), placed.places.begin(), onBoard);
            evaluation.changes[indexOf(player)][placed] = std::move(change);
        }
    }
    evaluation.parts.push_back(std::move(own.value));
}

SearchedRuleset::Evaluation GridRuleset::evaluate(StateView state, const Job& job) const {
    Evaluation evaluation;
    ValueSum sum;
    for (const Region& region : regionsOf(state)) {
        JobScope::check();
        evaluateRegion(GridView(state), region, evaluation);
        sum.add(evaluation.parts.back());
    }
    evaluation.value = std::move(sum).total(job);
    return evaluation;
}

}  // namespace nimscope
