#include "model/solve/misere/losing_sums.h"

namespace nimscope::misere {

Id LosingSums::addKind(std::vector<Ids> options) {
    for (Ids& option : options) {
        std::erase(option, 0);
        std::ranges::sort(option);
    }
    makeSet(options);
    if (const auto known = kinds_.find(options); known != kinds_.end()) {
        return known->second;
    }
    emptySums_ = sets_.make({emptySums_, SumSets::none}, 1);
    options_.push_back(options);
    return kinds_[std::move(options)] = top();
}

Ids LosingSums::losingBeside(const std::vector<Ids>& options) {
    Ids sets(options.size(), losing());
    for (std::size_t option = 0; option < options.size(); ++option) {
        for (const Id heap : options[option]) {
            sets[option] = before(sets[option], heap);
        }
    }
    makeSet(sets);
    return sets;
}

bool LosingSums::playsLike(IdsView beside, Id kind) {
    const Id own = before(losing(), kind);
    return std::ranges::none_of(beside, [&](Id option) { return sets_.meet(own, option); }) &&
           std::ranges::includes(beside, losingBeside(options_[kind - 1]));
}

bool LosingSums::playsLike(const std::vector<Ids>& options, Id kind) {
    return playsLike(losingBeside(options), kind);
}

Id LosingSums::kindLike(const std::vector<Ids>& options) {
    const Ids beside = losingBeside(options);
    Id kind = top();
    while (kind > 0 && !playsLike(beside, kind)) {
        --kind;
    }
    return kind;
}

std::uint64_t LosingSums::valueOf(Id kind) {
    // The sums that lose beside a Nim heap are those that are left once the smaller Nim heaps have had theirs.
    Ids smaller;
    for (Id layer = losing(); !hasEmptySum(before(layer, kind)); layer = solve(sets_.unite(smaller), top())) {
        smaller.push_back(layer);
    }
    return smaller.size();
}

Ids LosingSums::byValue() {
    Ids layers{losing()};
    // The empty game has the value 1 even if no sum has 0.
    for (Id layer = solve(layers[0], top()); layer != SumSets::none; layer = solve(sets_.unite(layers), top())) {
        layers.push_back(layer);
    }
    return layers;
}

Id LosingSums::solve(Id won, Id level) {
    if (level == 0) {
        return won == SumSets::none ? SumSets::emptySum : SumSets::none;
    }
    return solutions_.get(won, level, [&] {
        const Id first = solve(sets_.slice(won, 0), level - 1);
        // Only one set fits the rules, so a known one that fits them here is the answer.
        Ids& known = solved_[{level, first}];
        for (const Id losing : known) {
            if (!sets_.meet(losing, won) && sets_.isSubset(unexplained(losing, level), won)) {
                return losing;
            }
        }
        return known.emplace_back(solveAfresh(won, level, first));
    });
}

Id LosingSums::solveAfresh(Id won, Id level, Id first) {
    const SumSets::Shape shape = sets_.shapeOf(won);
    std::map<std::pair<Id, std::size_t>, std::size_t> met;
    Ids slices;
    for (Id slice = first;;) {
        const auto [earlier, fresh] = met.try_emplace({slice, shape.phaseOf(slices.size())}, slices.size());
        if (!fresh) {
            return sets_.make(std::move(slices), earlier->second);
        }
        slices.push_back(slice);
        slice = solve(sets_.unite({sets_.slice(won, slices.size()), reaching(slice, level)}), level - 1);
    }
}

Id LosingSums::unexplained(Id losing, Id level) {
    if (level == 0) {
        return losing == SumSets::none ? SumSets::emptySum : SumSets::none;
    }
    return needs_.get(losing, level, [&] {
        SumSets::Shape shape = sets_.shapeOf(losing);
        ++shape.start;
        return sets_.build(shape, [&](std::size_t j) {
            const Id below = unexplained(sets_.slice(losing, j), level - 1);
            return j == 0 ? below : sets_.minus(below, reaching(sets_.slice(losing, j - 1), level));
        });
    });
}

Id LosingSums::reaching(Id set, Id kind) {
    return reaches_.get(set, kind, [&] {
        Ids ways;
        for (const Ids& option : options_[kind - 1]) {
            Id way = set;
            for (const Id heap : option) {
                way = sets_.before(way, kind - 1, heap);
            }
            ways.push_back(way);
        }
        return sets_.unite(std::move(ways));
    });
}

}  // namespace nimscope::misere
