#include "model/boards/scripted/move_finder.h"

#include <algorithm>

namespace nimscope {
namespace {

void addOnce(std::vector<std::size_t>& rising, std::size_t option) {
    if (rising.empty() || rising.back() != option) {
        rising.push_back(option);
    }
}

}  // namespace

MoveFinder::MoveFinder(ItemsView before, StateType::Kind kind, bool byHeight, std::size_t options,
                       const std::function<std::vector<Items>(std::size_t option)>& partsOf)
    : places_(before.size()), hasNumbers_(!StateType{kind, {}}.hasLetters()), byHeight_(byHeight) {
    std::vector<Way> plainest;
    for (std::size_t option = 0; option < options; ++option) {
        const std::vector<Items> parts = partsOf(option);
        const std::vector<Change> changes = changesOf(before, parts, kind);
        if (changes.empty()) {
            untouched_.push_back(option);
        }
        for (const Change& change : changes) {
            ways_.push_back({option, touches_.size(), change.size()});
            touches_.insert(touches_.end(), change.begin(), change.end());
            if (parts.size() > 1 || &change == &changes.front()) {
                plainest.push_back(ways_.back());
            }
        }
    }
    // Where a move is always in one pile, a way to see it as a move in several would only cost a second click.
    if (std::ranges::all_of(plainest, [](const Way& way) { return way.size == 1; })) {
        ways_ = std::move(plainest);
    }
    oneClick_ = nests();
}

bool MoveFinder::looksSame(const Touch& one, const Touch& other) const {
    return one.first == other.first && one.last == other.last && (!byHeight_ || one.value == other.value);
}

bool MoveFinder::isPartOf(const Way& part, const Way& whole) const {
    const auto keyOf = [](const Touch& touch) { return std::pair(touch.first, touch.value); };
    return part.size < whole.size && std::ranges::includes(touchesOf(whole), touchesOf(part), {}, keyOf, keyOf);
}

bool MoveFinder::nests() const {
    constexpr std::size_t mostWork = 50'000'000;
    if (ways_.size() > places_ || ways_.size() * touches_.size() > mostWork) {
        return false;
    }
    std::vector<std::vector<const Way*>> waysAt(places_);
    for (const Way& way : ways_) {
        for (const Touch& touch : touchesOf(way)) {
            std::for_each(waysAt.begin() + touch.first, waysAt.begin() + touch.last + 1,
                          [&](std::vector<const Way*>& ways) { ways.push_back(&way); });
        }
    }
    return std::ranges::all_of(ways_, [&](const Way& way) {
        const Touch own =
            std::ranges::min(touchesOf(way), {}, [&](const Touch& touch) { return waysAt[touch.first].size(); });
        return std::ranges::all_of(waysAt[own.first],
                                   [&](const Way* other) { return other == &way || isPartOf(way, *other); });
    });
}

void MoveFinder::forEachWay(std::span<const ItemPick> picks,
                            const std::function<void(const Way&, const Change& rest)>& visit) const {
    std::vector<std::size_t> matched;
    Change rest;
    for (const Way& way : ways_) {
        if (!matchPicks(touchesOf(way), picks, matched)) {
            continue;
        }
        rest.clear();
        for (std::size_t index = 0; index < way.size; ++index) {
            if (std::ranges::find(matched, index) == matched.end()) {
                rest.push_back(touches_[way.start + index]);
            }
        }
        visit(way, rest);
    }
}

MoveFinder::Lead MoveFinder::follow(std::span<const ItemPick> picks) const {
    Lead lead;
    const Way* least = nullptr;
    std::vector<const Way*> fitting;
    Change firstRest;
    bool alike = true;
    forEachWay(picks, [&](const Way& way, const Change& rest) {
        if (least == nullptr) {
            firstRest = rest;
        }
        if (least == nullptr || way.size < least->size) {
            least = &way;
            lead.simplest.clear();
        }
        if (way.size == least->size) {
            addOnce(lead.simplest, way.option);
        }
        addOnce(lead.options, way.option);
        fitting.push_back(&way);
        alike = alike && std::ranges::equal(rest, firstRest, std::bind_front(&MoveFinder::looksSame, this));
    });
    if (lead.simplest.size() == 1) {
        lead.shown = pinnedTo(touchesOf(*least), picks).value();
        if (oneClick_ && picks.size() == 1 &&
            std::ranges::all_of(fitting, [&](const Way* way) { return way == least || isPartOf(*least, *way); })) {
            lead.options = lead.simplest;
        }
    }
    lead.isFinal = lead.options.size() == 1 || (alike && !lead.options.empty());
    return lead;
}

std::vector<MoveFinder::Target> MoveFinder::targetsAfter(std::span<const ItemPick> picks) const {
    std::vector<Target> targets(places_);
    forEachWay(picks, [&](const Way& /*way*/, const Change& rest) {
        for (const Touch& touch : rest) {
            for (Target& target : std::span(targets).subspan(touch.first, touch.last - touch.first + 1U)) {
                target.open = true;
                target.goes = target.goes || touch.kind == Touch::Kind::Goes;
                if (hasNumbers_ && touch.hasHeight() &&
                    (target.heights.empty() || target.heights.back() != touch.value)) {
                    target.heights.push_back(touch.value);
                }
            }
        }
    });
    for (Target& target : targets) {
        std::ranges::sort(target.heights);
        target.heights.erase(std::ranges::unique(target.heights).begin(), target.heights.end());
    }
    for (const ItemPick& pick : picks) {
        targets[pick.place] = {};
    }
    return targets;
}

}  // namespace nimscope
