#include "model/core/move_set.h"

#include <algorithm>

#include "model/core/move_limit.h"
#include "model/support/search.h"

namespace nimscope {

MoveSet::MoveSet(std::size_t cells, CountIn countIn, MoveIn moveIn, const Job& job)
    : cells_(cells), countIn_(std::move(countIn)), moveIn_(std::move(moveIn)) {
    MoveCount total = 0;
    for (std::size_t cell = 0; cell < cells; ++cell) {
        job.step(cell, cells);
        total += countIn_(cell);
        if ((cell + 1) % blockSize == 0 || cell + 1 == cells) {
            blockEnds_.push_back(checkedMoveCount(total));
        }
    }
}

MoveSet MoveSet::fromList(std::size_t cells, std::vector<Move> moves) {
    std::ranges::sort(moves);
    const auto list = std::make_shared<const std::vector<Move>>(std::move(moves));
    const auto movesOf = [list](std::size_t cell) {
        return std::ranges::equal_range(*list, cell, {}, &Move::cell);
    };
    return {
        cells, [movesOf](std::size_t cell) { return MoveCount{movesOf(cell).size()}; },
        [movesOf](std::size_t cell, MoveCount index) { return movesOf(cell)[static_cast<std::ptrdiff_t>(index)]; },
        Job()};
}

MoveCount MoveSet::countUpTo(const Move& move) const {
    return countLeading(countIn(move.cell), [&](MoveCount index) { return moveIn_(move.cell, index) <= move; });
}

MoveSet MoveSet::select(MoveSet all, std::vector<MoveSet> subsets, bool complement, const Job& job) {
    std::erase_if(subsets, [](const MoveSet& subset) { return subset.count() == 0; });
    if (subsets.empty() || (subsets.size() == 1 && !complement)) {
        subsets.push_back(complement ? std::move(all) : MoveSet());
        return std::move(subsets.front());
    }
    const auto sets =
        std::make_shared<const std::pair<MoveSet, std::vector<MoveSet>>>(std::move(all), std::move(subsets));
    // Of the first `among` moves in a cell, given how many of them each subset has.
    const auto selected = [sets, complement](MoveCount among, const auto& countOf) {
        MoveCount inSubsets = 0;
        for (const MoveSet& subset : sets->second) {
            inSubsets += countOf(subset);
        }
        return complement ? among - inSubsets : inSubsets;
    };
    const auto countIn = [sets, selected](std::size_t cell) {
        return selected(sets->first.countIn(cell), [cell](const MoveSet& subset) { return subset.countIn(cell); });
    };
    const auto moveIn = [sets, selected](std::size_t cell, MoveCount index) {
        const MoveSet& every = sets->first;
        return every.moveIn_(
            cell, countLeading(every.countIn(cell), [&](MoveCount place) {
                const Move move = every.moveIn_(cell, place);
                return selected(place + 1, [&](const MoveSet& subset) { return subset.countUpTo(move); }) <= index;
            }));
    };
    return {sets->first.cells_, countIn, moveIn, job};
}

MoveCount MoveSet::countBefore(std::size_t cell) const {
    if (cell >= cells_) {
        return count();
    }
    const std::size_t block = cell / blockSize;
    MoveCount total = block == 0 ? 0 : blockEnds_[block - 1];
    for (std::size_t earlier = block * blockSize; earlier < cell; ++earlier) {
        total += countIn_(earlier);
    }
    return total;
}

Move MoveSet::at(MoveCount index) const {
    const auto block = static_cast<std::size_t>(std::ranges::upper_bound(blockEnds_, index) - blockEnds_.begin());
    std::size_t cell = block * blockSize;
    index -= countBefore(cell);
    for (MoveCount here = countIn_(cell); index >= here; here = countIn_(++cell)) {
        index -= here;
    }
    return moveIn_(cell, index);
}

std::optional<MoveCount> MoveSet::indexOf(const Move& move) const {
    const MoveCount size = countIn(move.cell);
    const MoveCount index = countLeading(size, [&](MoveCount i) { return moveIn_(move.cell, i) < move; });
    if (index == size || moveIn_(move.cell, index) != move) {
        return std::nullopt;
    }
    return countBefore(move.cell) + index;
}

void SumMoveSet::append(std::size_t component, MoveSet moves) {
    if (moves.count() > 0) {
        checkedMoveCount(count() + moves.count());
        parts_.push_back({component, count(), std::move(moves)});
    }
}

const SumMoveSet::Part* SumMoveSet::partOf(std::size_t component) const {
    const auto part = std::ranges::lower_bound(parts_, component, {}, &Part::component);
    return part != parts_.end() && part->component == component ? &*part : nullptr;
}

MoveCount SumMoveSet::countIn(std::size_t component, std::size_t cell) const {
    const Part* part = partOf(component);
    return part != nullptr ? part->moves.countIn(cell) : 0;
}

SumMove SumMoveSet::at(MoveCount index) const {
    const Part& part = *std::prev(std::ranges::upper_bound(parts_, index, {}, &Part::first));
    return {part.component, part.moves.at(index - part.first)};
}

std::vector<SumMove> SumMoveSet::page(MoveCount first, std::size_t size) const {
    std::vector<SumMove> moves;
    for (MoveCount index = first; index < count() && moves.size() < size; ++index) {
        moves.push_back(at(index));
    }
    return moves;
}

std::optional<MoveCount> SumMoveSet::indexOf(const SumMove& move) const {
    const Part* part = partOf(move.component);
    if (part == nullptr) {
        return std::nullopt;
    }
    const std::optional<MoveCount> index = part->moves.indexOf(move.move);
    return index ? std::optional(part->first + *index) : std::nullopt;
}

std::optional<SumMove> SumMoveSet::firstIn(std::size_t component, std::size_t cell) const {
    const Part* part = partOf(component);
    if (part == nullptr || part->moves.countIn(cell) == 0) {
        return std::nullopt;
    }
    return SumMove{component, part->moves.at(part->moves.countBefore(cell))};
}

std::vector<SumMove> SumMoveSet::allIn(CellRef cell) const {
    const std::optional<SumMove> first = firstIn(cell.component, cell.cell);
    return first ? page(*indexOf(*first), static_cast<std::size_t>(countIn(cell.component, cell.cell)))
                 : std::vector<SumMove>();
}

}  // namespace nimscope
