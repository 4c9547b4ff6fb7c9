#include "model/games/grid_ruleset.h"

#include "model/solve/outcome/impartial_boards.h"
#include "model/solve/search/grid_regions.h"

namespace nimscope {
namespace {

Description onGrid(Description description, Grid::Setup setup, std::size_t picks) {
    description.board = std::make_shared<Grid>(std::move(setup), picks);
    description.genre = Genre::Grid;
    return description;
}

State transposed(GridView grid) {
    State turned = makeGrid(grid.columns(), grid.rows(), 0);
    for (std::size_t square = 0; square < grid.size(); ++square) {
        setSquare(turned, (square % grid.columns() * grid.rows()) + (square / grid.columns()), grid[square]);
    }
    return turned;
}

}  // namespace

GridRuleset::GridRuleset(Description description, Grid::Setup setup, Geometry geometry)
    : Offering(onGrid(std::move(description), std::move(setup), geometry.picks)), geometry_(geometry) {}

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
            for (const auto& [down, right] : std::span(gridSteps).first(geometry_.steps)) {
                reach(grid.step(square, down, right));
            }
        }
        if (region.size() > (geometry_.picks > 1 ? 1U : 0U)) {  // only a move of one square fits a lone square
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
    for (const Count square : std::span(move.places).first(geometry_.picks)) {
        words.arguments.push_back(userText(GridView(state).nameOf(square)));
    }
    return words;
}

std::string GridRuleset::spell(StateView state, const Move& move) const {
    std::string text;
    for (const Count square : std::span(move.places).first(geometry_.picks)) {
        text += (text.empty() ? "" : "-") + GridView(state).nameOf(square);
    }
    return text;
}

bool GridRuleset::isQuick(StateView state) const {
    const std::size_t squares = GridView(state).size();
    return squares <= 400 && squares - std::ranges::count(state.subspan(1), 0) <= geometry_.quickSquares;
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

// A board stays whole if it can, so that the positions after all its moves are on one grid and share what is
// proved.
std::vector<BoardSearches::Part> GridRuleset::partsOf(StateView state) const {
    const GridView whole(state);
    const bool turns = geometry_.steps > 2;
    std::vector<Part> parts;
    if (fitsSearch(whole.rows(), whole.columns()) && (turns || whole.rows() == 1)) {
        parts.push_back({{state.begin(), state.end()}});
    } else {
        for (const Region& region : regionsOf(state)) {
            parts.push_back({cutOutForSearch(whole, region).grid});
        }
    }
    for (Part& part : parts) {
        if (const GridView grid(part.grid); turns && grid.rows() > grid.columns()) {
            part = {transposed(grid), geometry_.turnSwapsPlayers};
        }
    }
    return parts;
}

SearchedRuleset::Evaluation GridRuleset::evaluate(StateView state, const Job& job) const {
    if (description().impartial) {
        return evaluateImpartialBoard(*this, state, job);
    }
    return evaluateByRegions(*this, state, [this](StateView part) { return search(GridView(part)); }, job);
}

}  // namespace nimscope
