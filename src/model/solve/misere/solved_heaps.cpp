#include "model/solve/misere/solved_heaps.h"

namespace nimscope::misere {
namespace {

bool covers(const HeapRanges& wide, const HeapRanges& narrow) {
    return std::ranges::equal(wide, narrow,
                              [](HeapRange a, HeapRange b) { return a.ruleset == b.ruleset && a.last >= b.last; });
}

}  // namespace

std::optional<HeapRanges> heapRangesOf(const Position& position, Count leastNimHeap) {
    HeapRanges ranges{{nullptr, leastNimHeap}};
    Count heaps = 0;
    for (const Component& game : position.components()) {
        const bool nim = nimHeapAt(*game.ruleset, *game.state, 0).has_value();
        if (!nim && !isHeapGame(*game.ruleset)) {
            return std::nullopt;
        }
        const Ruleset* ruleset = nim ? nullptr : game.ruleset.get();
        auto range = std::ranges::find(ranges, ruleset, &HeapRange::ruleset);
        range = range != ranges.end() ? range : ranges.insert(range, {ruleset, 0});
        const Count last =
            std::max(range->last, game.ruleset->description().plainValue ? *nimHeapAt(*game.ruleset, *game.state, 0)
                                                                         : std::ranges::max(*game.state));
        heaps += last - std::exchange(range->last, last);
        if (heaps > lastQuotientHeap || ranges.size() > lastQuotientHeap) {
            return std::nullopt;
        }
    }
    if (ranges[0].last == 0 && ranges.size() > 1) {
        ranges.erase(ranges.begin());
    }
    return ranges;
}

Quotient::Element SolvedHeaps::elementOf(const Ruleset* ruleset, Count heap) const {
    std::size_t offset = 0;
    for (const HeapRange& range : ranges) {
        if (range.ruleset == ruleset) {
            return quotient.heaps[offset + heap];
        }
        offset += range.last + 1;
    }
    return 0;  // Empty Nim heaps have no range.
}

Quotient::Element SolvedHeaps::elementOf(const Component& game, std::size_t cell) const {
    const std::optional<Count> size = nimHeapAt(*game.ruleset, *game.state, cell);
    return size ? elementOf(nullptr, *size) : elementOf(game.ruleset.get(), (*game.state)[cell]);
}

Quotient::Element SolvedHeaps::elementOf(const Position& position) const {
    Quotient::Element total = 0;
    forEachPart(position, [&](const Component& game, CellRef cell) {
        total = quotient.product(total, elementOf(game, cell.cell));
    });
    return total;
}

void RecentQuotients::dropStale() {
    std::erase_if(entries_, [](const Entry& entry) {
        return std::ranges::any_of(entry.owners, [](const auto& owner) { return owner.expired(); });
    });
}

SharedHeaps RecentQuotients::find(const HeapRanges& ranges) {
    const std::scoped_lock lock(mutex_);
    dropStale();
    const auto found = std::ranges::find_if(
        entries_, [&](const Entry& entry) { return entry.solved && covers(entry.ranges, ranges); });
    return found != entries_.end() ? found->solved : nullptr;
}

bool RecentQuotients::wasTooDear(const HeapRanges& ranges) {
    const std::scoped_lock lock(mutex_);
    dropStale();
    return std::ranges::any_of(entries_,
                               [&](const Entry& entry) { return !entry.solved && covers(ranges, entry.ranges); });
}

void RecentQuotients::keep(const Position& position, HeapRanges ranges, SharedHeaps solved) {
    constexpr std::size_t most = 16;
    const std::scoped_lock lock(mutex_);
    if (entries_.size() == most) {
        entries_.erase(entries_.begin());
    }
    entries_.push_back(
        {{position.rulesets().begin(), position.rulesets().end()}, std::move(ranges), std::move(solved)});
}

}  // namespace nimscope::misere
