#pragma once

#include "model/solve/misere/parts.h"
#include "model/solve/misere/quotient_builder.h"

namespace nimscope::misere {

using HeapRanges = std::vector<HeapRange>;

// Returns the heaps that a quotient for this position needs, Nim's first. Returns nothing if it has other games, or
// too many sizes of heap.
[[nodiscard]] std::optional<HeapRanges> heapRangesOf(const Position& position, Count leastNimHeap = 0);

// One quotient for the heaps of one game or several.
struct SolvedHeaps {
    HeapRanges ranges;
    Quotient quotient;
    std::vector<std::uint64_t> values = {};  // the misère value of each element, if that was the aim

    [[nodiscard]] Quotient::Element elementOf(const Ruleset* ruleset, Count heap) const;
    [[nodiscard]] Quotient::Element elementOf(const Component& game, std::size_t cell) const;
    [[nodiscard]] Quotient::Element elementOf(const Position& position) const;
};
using SharedHeaps = std::shared_ptr<const SolvedHeaps>;

// The latest few quotients, for any thread. An entry goes with its rulesets.
class RecentQuotients : Pinned {
public:
    // Returns one for the same games and at least these heaps, or null.
    [[nodiscard]] SharedHeaps find(const HeapRanges& ranges);
    // Returns whether the same games, with at most these heaps, were too dear.
    [[nodiscard]] bool wasTooDear(const HeapRanges& ranges);
    // The position holds the rulesets. Null means that it was too dear.
    void keep(const Position& position, HeapRanges ranges, SharedHeaps solved);

private:
    struct Entry {
        std::vector<std::weak_ptr<const Ruleset>> owners;
        HeapRanges ranges;
        SharedHeaps solved;
    };

    void dropStale();

    std::mutex mutex_;
    std::vector<Entry> entries_;
};

}  // namespace nimscope::misere
