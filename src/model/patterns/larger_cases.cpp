#include "model/patterns/larger_cases.h"

#include <algorithm>

#include "model/support/random.h"

namespace nimscope::patterns {
namespace {

using Kind = StateType::Kind;

constexpr int levels = 10;
constexpr int casesOfALevel = 360;

class Drawer {
public:
    explicit Drawer(const Ranges& ranges) : ranges_(ranges), typed_(ranges.subject.typed()) {}

    [[nodiscard]] Case draw(int level) {
        const bool fixed = ranges_.given.contains(typed_.names[0]);
        if (typed_.isCounts()) {
            return {counts(level), parameters(level)};
        }
        if (typed_.isList()) {
            return {list(level, fixed), parameters(level)};
        }
        return {typed_.kind == Kind::Word ? word(level, fixed) : grid(level, fixed), parameters(level)};
    }

    [[nodiscard]] Items parameters(int level) {
        Items drawn;
        for (std::size_t index = 0; index < ranges_.parameters.size(); ++index) {
            const Interval range = ranges_.parameters[index];
            const bool fixed =
                !ranges_.subject.isOpen() || ranges_.given.contains(ranges_.subject.parameterNames()[index]);
            drawn.push_back(within({range.from, range.to + (fixed ? 0 : level)}));
        }
        return drawn;
    }

    // The same list with one more item, which may be a little above the others.
    [[nodiscard]] Case extended(std::span<const Case> lists) {
        Case drawn = lists[within({0, std::ssize(lists) - 1})];
        Item greatest = std::ssize(drawn.typed);
        for (const Item item : drawn.typed) {
            greatest = std::max(greatest, item);
        }
        drawn.typed.push_back(within({ranges_.items.from, greatest + 1}));
        if (typed_.kind == Kind::Multiset) {
            std::ranges::sort(drawn.typed);
        }
        return drawn;
    }

private:
    Item within(Interval range) { return static_cast<Item>(range.from + random_.below(range.size())); }
    bool oneIn(Item chances) { return within({1, chances}) == 1; }

    Items counts(int level) {
        Items drawn;
        for (std::size_t index = 0; index < ranges_.counts.size(); ++index) {
            Interval range = ranges_.counts[index];
            for (int step = 0; step <= level && !ranges_.given.contains(typed_.names[index]); ++step) {
                range.to += 1 + (range.to / 6);
            }
            // Equal and nearly equal counts are often a case of their own.
            const bool near = index > 0 && oneIn(8);
            drawn.push_back(near ? std::clamp(drawn.back() + within({-1, 1}), range.from, range.to)
                                 : within(range));
        }
        return drawn;
    }

    // The largest item that keeps the states below such a list to about so many.
    [[nodiscard]] Item largestItem(Item length, Wide states) const {
        constexpr Item cap = 40;
        for (Item largest = 2; largest < cap; ++largest) {
            Wide count = 1;
            for (Item place = 1; place <= length; ++place) {
                count =
                    typed_.kind == Kind::Multiset ? count * (largest + 1 + place) / place : count * (largest + 2);
            }
            if (count > states) {
                return largest;
            }
        }
        return cap;
    }

    // Some have the shapes that problems ask for, some have few different items, and some one that dwarfs the
    // others.
    Items list(int level, bool fixed) {
        const Item length = within(fixed ? ranges_.lengths : Interval{2, 5 + (level / 2)});
        Interval range =
            fixed ? ranges_.items : Interval{ranges_.items.from, largestItem(length, Wide{100} << level)};
        const Item shape = within({0, 7});
        range.from = !fixed && (shape == 7 || oneIn(2)) ? 1 : range.from;
        Items drawn;
        while (std::ssize(drawn) < length) {
            const bool repeats = shape == 0 && !drawn.empty() && oneIn(2);
            drawn.push_back(repeats ? drawn[within({0, std::ssize(drawn) - 1})] : within(range));
        }
        if (shape == 1 && !fixed) {
            std::ranges::transform(drawn, drawn.begin(),
                                   [&](Item item) { return std::max(range.from, (item + 1) / 2); });
            drawn[within({0, length - 1})] = within({range.to, 4 * range.to});
        }
        if (shape >= 6 || typed_.kind == Kind::Multiset) {
            std::ranges::sort(drawn);
        }
        for (Item place = 0; shape == 7 && !fixed && place < length; ++place) {
            drawn[place] += place;
        }
        return drawn;
    }

    Item letterOf(std::string_view letters) { return letters[within({0, std::ssize(letters) - 1})]; }
    Item letter() { return letterOf(ranges_.letters); }

    // A script that takes any letter may be meant for many, or for just two.
    std::string alphabet(bool fixed) {
        const bool many = !fixed && oneIn(2);
        if (fixed || !takesAnyLetter(ranges_.subject)) {
            return ranges_.letters;
        }
        return many ? "abcdef" : ranges_.letters.substr(0, oneIn(2) ? 2 : 3);
    }

    Items word(int level, bool fixed) {
        const Item length =
            within(fixed ? ranges_.lengths : Interval{ranges_.lengths.to, ranges_.lengths.to + 1 + level});
        const bool varied = ranges_.letters.size() > 1 && oneIn(3);
        const std::string letters = alphabet(fixed);
        Items drawn;
        while (std::ssize(drawn) < length) {
            if (const Item next = letterOf(letters); !varied || drawn.empty() || next != drawn.back()) {
                drawn.push_back(next);
            }
        }
        return drawn;
    }

    // One letter fills a part of it that varies, as boards are often nearly empty.
    Items grid(int level, bool fixed) {
        const Item area = 9 + (2 * level);
        const Item rows = within(fixed ? ranges_.lengths : Interval{1, 5});
        const Item columns = within(fixed ? ranges_.columns : Interval{1, std::min<Item>(area / rows, 7)});
        const Item filler = letter();
        const Item sparseness = within({1, 6});
        Items drawn;
        for (Item square = 1; square <= rows * columns; ++square) {
            drawn.push_back(oneIn(sparseness) ? letter() : filler);
            drawn.insert(drawn.end(), square % columns == 0 ? 1 : 0, rowEnd);
        }
        return drawn;
    }

    const Ranges& ranges_;
    const StateType& typed_;
    Random random_{1};
};

}  // namespace

bool takesAnyLetter(const Subject& subject) {
    const std::string source = subject.ruleset()->description().script.value_or("");
    return subject.letters() == "abc" && source.find("c\"") == std::string::npos &&
           source.find("c'") == std::string::npos;
}

std::vector<std::vector<Case>> largerCases(const Ranges& ranges) {
    Drawer drawer(ranges);
    std::vector<std::vector<Case>> families(ranges.subject.typed().isList() ? 4 : 1);
    for (int level = 0; level < levels; ++level) {
        for (int count = 0; count < casesOfALevel; ++count) {
            Case drawn = drawer.draw(level);
            families[std::clamp<std::size_t>(drawn.typed.size(), 2, families.size() + 1) - 2].push_back(
                std::move(drawn));
        }
    }
    return families;
}

std::vector<Case> extendedCases(const Ranges& ranges, std::span<const Case> lists) {
    Drawer drawer(ranges);
    std::vector<Case> cases(lists.empty() ? 0 : casesOfALevel);
    std::ranges::generate(cases, [&] { return drawer.extended(lists); });
    return cases;
}

std::vector<std::vector<Case>> lonePartCases(const Ranges& ranges) {
    const StateType& typed = ranges.subject.typed();
    if (ranges.given.contains(typed.names[0])) {
        return {};
    }
    Drawer drawer(ranges);
    std::vector<std::vector<Case>> families;
    if (typed.isList()) {
        // With parameters, each few dozen items get others.
        const Item items = ranges.subject.isOpen() ? 48 : 1024;
        families.emplace_back();
        for (int round = 0; round < (ranges.subject.isOpen() ? 60 : 1); ++round) {
            const Items parameters = drawer.parameters(round / 10);
            for (Item item = ranges.items.from; item < items; ++item) {
                families.back().push_back({{item}, parameters});
            }
        }
    }
    const std::string letters = typed.kind == Kind::Word ? ranges.letters.substr(0, 2) : "";
    for (const char most : letters) {
        for (const char last : letters) {
            families.emplace_back();
            for (Items word{last}; word.size() <= 64; word.insert(word.begin(), most)) {
                families.back().push_back({word, drawer.parameters(0)});
            }
        }
    }
    return families;
}

}  // namespace nimscope::patterns
