#include "model/boards/scripted/enumeration.h"

#include <algorithm>

namespace nimscope {
namespace {

using Kind = StateType::Kind;

constexpr Wide tooMany = limits::surveyedCases + 1;

// The number of ways to fill so many places, in any order or only in rising order.
Wide fillings(Wide choices, Wide places, bool rising) {
    Wide ways = 1;
    for (Wide place = 0; place < places && ways < tooMany && choices > 1; ++place) {
        ways = rising ? ways * (choices + place) / (place + 1) : ways * choices;
    }
    return std::min(ways, tooMany);
}

// Counts up like an odometer.
void appendFillings(const std::vector<Interval>& places, bool rising, std::vector<Items>& states) {
    Items state;
    std::ranges::transform(places, std::back_inserter(state), &Interval::from);
    for (;;) {
        states.push_back(state);
        std::size_t place = state.size();
        while (place > 0 && state[place - 1] == places[place - 1].to) {
            --place;
        }
        if (place == 0) {
            return;
        }
        const Item raised = ++state[place - 1];
        for (; place < state.size(); ++place) {
            state[place] = rising ? raised : places[place].from;
        }
    }
}

void appendLettered(const StateBounds& bounds, Item rows, Item columns, std::vector<Items>& states) {
    std::vector<Items> choices;
    appendFillings(std::vector(rows * columns, Interval{0, std::ssize(bounds.letters) - 1}), false, choices);
    for (const Items& choice : choices) {
        Items& state = states.emplace_back();
        for (Item square = 0; square < std::ssize(choice); ++square) {
            state.push_back(bounds.letters[choice[square]]);
            if (bounds.kind == Kind::Grid && (square + 1) % columns == 0) {
                state.push_back(rowEnd);
            }
        }
    }
}

}  // namespace

std::size_t StateBounds::count() const {
    Wide total = kind == Kind::Counts ? 1 : 0;
    for (const Interval range : counts) {
        total = std::min(total * range.size(), tooMany);
    }
    const Wide choices = kind == Kind::Word || kind == Kind::Grid ? std::ssize(letters) : items.size();
    for (Item length = lengths.from; kind != Kind::Counts && length <= lengths.to && total < tooMany; ++length) {
        for (Item width = columns.from; width <= columns.to; ++width) {
            total += fillings(choices, Wide{length} * width, kind == Kind::Multiset);
        }
    }
    return static_cast<std::size_t>(std::min(total, tooMany));
}

std::vector<Items> StateBounds::states() const {
    std::vector<Items> found;
    if (kind == Kind::Counts) {
        appendFillings(counts, false, found);
        return found;
    }
    for (Item length = lengths.from; length <= lengths.to; ++length) {
        for (Item width = columns.from; width <= columns.to; ++width) {
            if (kind == Kind::Word || kind == Kind::Grid) {
                appendLettered(*this, length, width, found);
            } else {
                appendFillings(std::vector(length, items), kind == Kind::Multiset, found);
            }
        }
    }
    std::ranges::stable_sort(found, {}, [this](const Items& state) { return sizeOf(state, kind); });
    return found;
}

}  // namespace nimscope
