#pragma once

#include <tsl/robin_map.h>

#include "model/solve/misere/list_table.h"

namespace nimscope::misere {

// Remembers a result for each pair of numbers.
class PairMemo : Pinned {
public:
    explicit PairMemo(Effort& effort) : effort_(effort) {}

    Id get(Id a, Id b, const auto& compute) {
        effort_.spend(1);
        const std::uint64_t key = (std::uint64_t{a} << 32U) | b;
        if (const auto known = results_.find(key); known != results_.end()) {
            return known->second;
        }
        const Id result = compute();
        effort_.spend(0, 96);
        results_.emplace(key, result);
        return result;
    }

private:
    struct Mix {
        std::size_t operator()(std::uint64_t key) const {
            return ((key ^ (key >> 23U)) * 0x9e3779b97f4a7c15) >> 32U;
        }
    };

    Effort& effort_;
    tsl::robin_map<std::uint64_t, Id, Mix> results_;
};

// Infinite sets of sums of heaps, held exactly. The kinds of heap are numbered from 1, and a set of level k is one
// of sums of kinds 1 to k. It is a sequence of slices of level k - 1, which repeats in the end: slice j has the
// sums with j heaps of kind k. Equal sets have equal ids. Recursion is as deep as the level.
class SumSets : Pinned {
public:
    static constexpr Id none = 0;      // at every level
    static constexpr Id emptySum = 1;  // the other set of level 0

    // Slices from `start` on repeat every `period`.
    struct Shape {
        std::size_t start = 0;
        std::size_t period = 1;

        [[nodiscard]] std::size_t length() const { return start + period; }
        [[nodiscard]] std::size_t phaseOf(std::size_t j) const {
            return j < length() ? j : start + ((j - start) % period);
        }
    };

    explicit SumSets(Effort& effort);

    // The slices from `start` to the last are one period.
    Id make(Ids slices, std::size_t start);
    // Makes a set of the given shape from the function that gives its slices.
    Id build(Shape shape, const auto& sliceAt) {
        effort_.spend(shape.length());
        Ids slices;
        slices.reserve(shape.length() + 1);
        for (std::size_t j = 0; j < shape.length(); ++j) {
            slices.push_back(sliceAt(j));
        }
        return make(std::move(slices), shape.start);
    }

    [[nodiscard]] Shape shapeOf(Id set) const {
        return {sets_[set].back(), sets_[set].size() - 1 - sets_[set].back()};
    }
    [[nodiscard]] Id slice(Id set, std::size_t j) const { return sets_[set][shapeOf(set).phaseOf(j)]; }
    [[nodiscard]] bool hasEmptySum(Id set) const;

    Id unite(Ids sets);
    Id minus(Id a, Id b);
    bool meet(Id a, Id b);
    bool isSubset(Id a, Id b);
    // Returns the sums that are in the set once a heap of `kind` is added to them.
    Id before(Id set, Id level, Id kind);

private:
    [[nodiscard]] Shape commonShape(IdsView sets) const;
    bool anySlices(Id a, Id b, const auto& test);

    Effort& effort_;
    ListTable<Id, bool> sets_;  // the slices, and then the start of their period
    ListTable<Id, Answer> unions_;
    PairMemo differences_;
    PairMemo meetings_;
    PairMemo escapes_;
    PairMemo shifts_;
};

}  // namespace nimscope::misere
