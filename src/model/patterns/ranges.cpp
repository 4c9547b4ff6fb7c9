#include "model/patterns/ranges.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "model/support/unicode.h"

namespace nimscope {
namespace {

using Kind = StateType::Kind;

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

Item itemIn(std::string_view text) {
    try {
        const Item item = parseInteger(text);
        return item < -static_cast<Item>(limits::count) ? throw pastLimit(countTooLarge()) : item;
    } catch (const Error& error) {
        throw Error(error.kind(), error.cause());  // its place would be one in this piece of the setting
    }
}

// A lone number is both ends, or else the upper one.
Interval intervalIn(std::string_view text, std::optional<Item> usualFrom = {}) {
    const std::size_t dots = text.find("..");
    const Item to = itemIn(dots == std::string_view::npos ? text : text.substr(dots + 2));
    const Item from =
        dots == std::string_view::npos ? std::min(usualFrom.value_or(to), to) : itemIn(text.substr(0, dots));
    if (from > to) {
        throw badInput(phrase("Table", "the range starts at %1, after its end at %2").with(from, to));
    }
    return {from, to};
}

Interval lengthsIn(std::string_view text, Item least) {
    constexpr Item longest = 99;
    const Interval lengths = intervalIn(text, 1);
    if (lengths.from < least || lengths.to > longest) {
        throw badInput(phrase("Ranges", "a length in a range runs from %1 to %2").with(least, longest));
    }
    return lengths;
}

std::string textOf(Interval range, std::optional<Item> usualFrom = {}) {
    return range.from == usualFrom.value_or(range.to) ? std::to_string(range.to)
                                                      : fmt::format("{}..{}", range.from, range.to);
}

std::string textOf(const StateBounds& bounds) {
    if (bounds.kind == Kind::Word) {
        return fmt::format("words({},{})", textOf(bounds.lengths, 1), bounds.letters);
    }
    return bounds.kind == Kind::Grid ? fmt::format("grids({}x{},{})", textOf(bounds.lengths, 1),
                                                   textOf(bounds.columns, 1), bounds.letters)
                                     : fmt::format("lists({},{})", textOf(bounds.lengths, 1), textOf(bounds.items));
}

// Reads "lists(5,0..3)", "words(6,ab)" or "grids(2x3,.x)". What follows the comma may be left out.
void readBounds(std::string_view text, StateBounds& bounds) {
    const std::string_view name = bounds.kind == Kind::Word   ? "words("
                                  : bounds.kind == Kind::Grid ? "grids("
                                                              : "lists(";
    const std::string_view inside = text.substr(std::min(name.size(), text.size()), text.size() - name.size() - 1);
    std::string_view size = inside.substr(0, inside.find(','));
    const std::string_view members = trimmed(inside.substr(std::min(size.size() + 1, inside.size())));
    if (!text.starts_with(name) || !text.ends_with(')') ||
        (bounds.kind == Kind::Grid && size.find('x') == std::string_view::npos) ||
        !std::ranges::all_of(members, isLetterItem)) {
        throw badInput(
            expectedButFound(phrase("Ranges", "a range such as %1").with(userText(textOf(bounds))), text));
    }
    if (bounds.kind == Kind::Grid) {
        bounds.columns = lengthsIn(size.substr(size.find('x') + 1), 1);
        size = size.substr(0, size.find('x'));
    }
    bounds.lengths = lengthsIn(size, bounds.kind == Kind::Grid ? 1 : 0);
    if (members.empty()) {
        return;
    }
    if (bounds.kind != Kind::Word && bounds.kind != Kind::Grid) {
        bounds.items = intervalIn(members, 0);
        return;
    }
    const bool isSpan = members.size() == 4 && members.substr(1, 2) == ".." && members[0] < members[3];
    bounds.letters.clear();
    for (char letter = members[0]; isSpan && letter <= members[3]; ++letter) {
        bounds.letters += letter;
    }
    for (const char letter : isSpan ? "" : members) {
        bounds.letters += bounds.letters.find(letter) == std::string::npos ? std::string{letter} : "";
    }
}

void readSetting(std::string_view setting, Ranges& ranges) {
    const std::vector<std::string> names = ranges.subject.variables();
    const std::size_t typed = ranges.subject.typed().names.size();
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos) {
        throw badInput(
            expectedButFound(phrase("Ranges", "a range such as %1").with(userText(ranges.settings()[0])), setting));
    }
    const std::string name(trimmed(setting.substr(0, equals)));
    const std::string_view text = trimmed(setting.substr(equals + 1));
    auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    index = index == names.size() && name == "n" && ranges.counts.size() == 1 ? 0 : index;
    if (index == names.size()) {
        throw badInput(
            std::ranges::count(ranges.subject.parameterNames(), name) > 0
                ? phrase("Ranges", "%1 is fixed; to vary it, name the game without its parameters")
                      .with(userText(name))
                : phrase("Ranges", "this game has no %1; it has %2")
                      .with(userText(excerpt(name)), userText(fmt::format("{}", fmt::join(names, ", ")))));
    }
    ranges.given.insert(names[index]);
    if (index >= typed) {
        ranges.parameters[index - typed] = intervalIn(text);
    } else if (ranges.kind == Kind::Counts) {
        ranges.counts[index] = intervalIn(text);
    } else {
        readBounds(text, ranges);
    }
}

Wide casesIn(const Ranges& ranges) {
    return Wide{ranges.count()} * StateBounds{.counts = ranges.parameters}.count();
}

// One step larger. Parameters and lengths grow slowly, as each of their steps multiplies the cases.
Ranges widened(Ranges ranges, int step) {
    const std::vector<std::string> names = ranges.subject.variables();
    const std::size_t typed = ranges.subject.typed().names.size();
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (ranges.given.contains(names[index])) {
            continue;
        }
        if (index >= typed) {
            ranges.parameters[index - typed].to += step % 4 == 0 && step <= 36 ? 1 : 0;
        } else if (ranges.kind == Kind::Counts) {
            ++ranges.counts[index].to;
        } else if (ranges.kind == Kind::Word) {
            ranges.lengths.to = std::min<Item>(ranges.lengths.to + 1, 40);
        } else {
            ++(step % 2 == 0 ? ranges.lengths : ranges.kind == Kind::Grid ? ranges.columns : ranges.items).to;
        }
    }
    return ranges;
}

}  // namespace

Ranges::Ranges(Subject surveyed, std::span<const std::string> settings, std::size_t cases)
    : StateBounds{.kind = surveyed.typed().kind, .lengths = {1, 2}, .items = {0, 2}, .letters = surveyed.letters()},
      subject(std::move(surveyed)) {
    counts.assign(kind == Kind::Counts ? subject.typed().names.size() : 0, {0, 1});
    for (const Item fixed : subject.parameters()) {
        parameters.push_back(subject.isOpen() ? Interval{1, 2} : Interval{fixed, fixed});
    }
    for (const std::string& setting : settings) {
        within(excerpt(setting), [&] { readSetting(setting, *this); });
    }
    for (int step = 1; !isAllGiven() && step < 5000; ++step) {
        Ranges wider = widened(*this, step);
        if (casesIn(wider) > static_cast<Wide>(cases)) {
            break;
        }
        *this = std::move(wider);
    }
}

std::vector<std::string> Ranges::settings() const {
    std::vector<std::string> settings = subject.variables();
    const std::size_t typed = subject.typed().names.size();
    for (std::size_t index = 0; index < settings.size(); ++index) {
        settings[index] += '=' + (index >= typed         ? textOf(parameters[index - typed])
                                  : kind == Kind::Counts ? textOf(counts[index])
                                                         : textOf(*this));
    }
    return settings;
}

std::vector<Case> Ranges::inTableOrder() const {
    if (casesIn(*this) > limits::surveyedCases) {
        throw pastLimit(phrase("Ranges", "the ranges can hold at most %1 positions").with(limits::surveyedCases));
    }
    const std::vector<Items> typed = states();
    std::vector<Case> cases;
    for (const Items& chosen : StateBounds{.counts = parameters}.states()) {
        for (const Items& state : typed) {
            cases.push_back({state, chosen});
        }
    }
    return cases;
}

std::vector<Case> Ranges::smallestFirst() const {
    std::vector<Case> cases = inTableOrder();
    std::ranges::stable_sort(cases, {}, [this](const Case& one) {
        return sizeOf(one.typed, kind) + sizeOf(one.parameters, Kind::Counts);
    });
    return cases;
}

}  // namespace nimscope
