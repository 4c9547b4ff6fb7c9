#pragma once

#include <algorithm>

#include "model/boards/scripted/enumeration.h"
#include "model/patterns/rules.h"
#include "model/support/random.h"

namespace nimscope::test {

enum class TableShape : std::uint8_t { Counts, Pairs, Lists };

// About a thousand cases with no rule behind them. So many in a thousand are 0, and the others are from 1 to
// `largest`.
inline patterns::Questions randomQuestions(TableShape shape, Item largest, int perThousand, Random& random) {
    using Kind = StateType::Kind;
    StateType typed{Kind::Counts, {"n"}};
    StateBounds bounds{.counts = {{0, 1023}}};
    if (shape == TableShape::Pairs) {
        typed.names = {"x", "y"};
        bounds.counts = {{0, 31}, {0, 31}};
    } else if (shape == TableShape::Lists) {
        typed = {Kind::List, {"a"}};
        bounds = {.kind = Kind::List, .lengths = {1, 4}, .items = {0, 5}};
    }
    std::vector<Items> states = bounds.states();
    std::ranges::stable_sort(states, {}, [&](const Items& state) { return sizeOf(state, typed.kind); });
    patterns::Problem value{{typed}, {}, false, {}};
    patterns::Problem loses{{typed}, {}, true, {}};
    for (const Items& state : states) {
        const bool zero = random.below(1000) < perThousand;
        value.samples.push_back({{state}, zero ? 0 : 1 + static_cast<Item>(random.below(largest))});
        loses.samples.push_back({{state}, zero ? 1 : 0});
    }
    return {std::move(value), std::move(loses), {}};
}

}  // namespace nimscope::test
