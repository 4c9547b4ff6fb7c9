#include "model/explain/sum_parts.h"

#include <algorithm>

#include "model/boards/grid/grid.h"

namespace nimscope {
namespace {

// Many heaps or bags come to one nimber or number, which is all that matters of them here.
bool isTakenWhole(const Component& game) {
    constexpr std::size_t mostApart = 7;
    return game.board().isRow() ||
           (game.cellCount() > mostApart &&
            (game.ruleset->isImpartialAt(*game.state) || normal::isAlwaysNumber(*game.ruleset, *game.state)));
}

// The game's value must have just been found, so that those of its regions are at hand.
std::vector<SumPart> regionsIn(const Component& game, CellRef cell) {
    const auto* regions = game.ruleset->as<Regions>();
    if (regions == nullptr || dynamic_cast<const Grid*>(&game.board()) == nullptr) {
        return {};
    }
    std::vector<Regions::Region> squares = regions->regionsOf(*game.state);
    const std::vector<Value> values = regions->knownRegionValues(*game.state);
    std::vector<SumPart> parts;
    for (std::size_t index = 0; values.size() > 1 && index < values.size(); ++index) {
        parts.push_back({cell, false, std::move(squares[index]), game.signedValue(values[index])});
    }
    return parts;
}

}  // namespace

Message SumPart::nameIn(const Position& position) const {
    const Component& game = position[cell.component];
    if (region.empty()) {
        return isWholeComponent ? userText(game.ruleset->description().name) : nameOf(position, cell);
    }
    const Message square = userText(GridView(*game.state).nameOf(region.front()));
    return position.cellCount() == 1 ? phrase("Why", "the region at %1").with(square)
                                     : phrase("Why", "%1 at %2").with(nameOf(position, cell), square);
}

bool SumPart::holds(const Position& position, const SumMove& move) const {
    if (move.component != cell.component || (!isWholeComponent && cellOf(move) != cell)) {
        return false;
    }
    return region.empty() ||
           std::ranges::binary_search(region, position[cell.component].boardAs<Grid>().picksOf(move.move).front());
}

bool SumPart::holdsAny(const Position& position, const SumMoveSet& moves) const {
    if (region.empty()) {
        return moves.countIn(cell.component, cell.cell) > 0;
    }
    return std::ranges::any_of(moves.allIn(cell), [&](const SumMove& move) { return holds(position, move); });
}

void forEachPart(const Position& position, const std::function<void(SumPart)>& visit, const Job& job) {
    const auto offer = [&](SumPart part) {
        if (!part.value.forms.empty() || part.value != Value()) {
            visit(std::move(part));
        }
    };
    for (std::size_t index = 0; index < position.components().size(); ++index) {
        const Component& game = position[index];
        job.step(index, position.components().size());
        if (game.cellCount() > 1 && !isTakenWhole(game)) {
            for (std::size_t cell = 0; cell < game.cellCount(); ++cell) {
                job.step(cell, game.cellCount());
                offer({{index, cell}, false, {}, cellValue(position, {index, cell})});
            }
            continue;
        }
        const Value value = game.signedValue(normal::value(*game.ruleset, *game.state, job));
        const std::vector<SumPart> regions = regionsIn(game, {index, 0});
        std::ranges::for_each(regions, offer);
        if (regions.empty()) {
            offer({{index, 0}, isTakenWhole(game), {}, value});
        }
    }
}

}  // namespace nimscope
