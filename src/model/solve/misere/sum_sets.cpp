#include "model/solve/misere/sum_sets.h"

#include <array>
#include <numeric>

namespace nimscope::misere {

SumSets::SumSets(Effort& effort)
    : effort_(effort),
      sets_(effort),
      unions_(effort),
      differences_(effort),
      meetings_(effort),
      escapes_(effort),
      shifts_(effort) {
    sets_.idOf(Ids{none, 0});
    sets_.idOf(Ids{noId, 0});
}

Id SumSets::make(Ids slices, std::size_t start) {
    const IdsView cycle = IdsView(slices).subspan(start);
    std::size_t period = 1;
    while (cycle.size() % period != 0 ||
           !std::ranges::equal(cycle.subspan(period), cycle.first(cycle.size() - period))) {
        ++period;
    }
    while (start > 0 && slices[start - 1] == slices[start - 1 + period]) {
        --start;
    }
    slices.resize(start + period);
    slices.push_back(static_cast<Id>(start));
    return sets_.idOf(slices);
}

bool SumSets::hasEmptySum(Id set) const {
    while (set != none && set != emptySum) {
        set = slice(set, 0);
    }
    return set == emptySum;
}

SumSets::Shape SumSets::commonShape(IdsView sets) const {
    Shape common;
    for (const Id set : sets) {
        const Shape shape = shapeOf(set);
        common.start = std::max(common.start, shape.start);
        if (shape.period != common.period && shape.period != 1) {
            common.period = std::lcm(common.period, shape.period);
            if (common.period >= noId) {
                throw std::bad_alloc();
            }
        }
    }
    return common;
}

Id SumSets::unite(Ids sets) {
    std::erase(sets, none);
    makeSet(sets);
    if (sets.size() <= 1) {
        return sets.empty() ? none : sets[0];
    }
    const Id key = unions_.idOf(sets);
    if (unions_.note(key).id == noId) {
        const Id united = build(commonShape(sets), [&](std::size_t j) {
            Ids slices(sets.size());
            std::ranges::transform(sets, slices.begin(), [&](Id set) { return slice(set, j); });
            return unite(std::move(slices));
        });
        unions_.note(key).id = united;
    }
    return unions_.note(key).id;
}

Id SumSets::minus(Id a, Id b) {
    if (a == none || b == none || a == b) {
        return a == b ? none : a;
    }
    return differences_.get(a, b, [&] {
        return build(commonShape(std::array{a, b}), [&](std::size_t j) { return minus(slice(a, j), slice(b, j)); });
    });
}

bool SumSets::anySlices(Id a, Id b, const auto& test) {
    for (std::size_t j = 0, length = commonShape(std::array{a, b}).length(); j < length; ++j) {
        if (test(slice(a, j), slice(b, j))) {
            return true;
        }
    }
    return false;
}

bool SumSets::meet(Id a, Id b) {
    if (a == none || b == none || a == b) {
        return a != none && b != none;
    }
    return meetings_.get(a, b, [&] { return anySlices(a, b, [&](Id x, Id y) { return meet(x, y); }); }) != 0;
}

bool SumSets::isSubset(Id a, Id b) {
    if (a == none || b == none || a == b) {
        return a == none || a == b;
    }
    return escapes_.get(a, b, [&] { return anySlices(a, b, [&](Id x, Id y) { return !isSubset(x, y); }); }) == 0;
}

Id SumSets::before(Id set, Id level, Id kind) {
    return set == none ? none : shifts_.get(set, kind, [&] {
        return build(shapeOf(set), [&](std::size_t j) {
            return level == kind ? slice(set, j + 1) : before(slice(set, j), level - 1, kind);
        });
    });
}

}  // namespace nimscope::misere
