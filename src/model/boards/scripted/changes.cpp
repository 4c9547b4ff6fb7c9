#include "model/boards/scripted/changes.h"

#include <algorithm>
#include <set>

namespace nimscope {
namespace {

using Kind = StateType::Kind;
using enum Touch::Kind;

static_assert(limits::scriptItems <= UINT16_MAX);

Touch touchAt(Touch::Kind kind, std::size_t place, Item value = 0) {
    return {kind, static_cast<std::uint16_t>(place), static_cast<std::uint16_t>(place), value};
}

// `start` is the place of the row's first item.
void compareInPlace(ItemsView before, ItemsView after, std::size_t start, Change& change) {
    for (std::size_t place = 0; place < before.size(); ++place) {
        if (place >= after.size()) {
            change.push_back(touchAt(Goes, start + place));
        } else if (before[place] != after[place]) {
            change.push_back(touchAt(Becomes, start + place, after[place]));
        }
    }
}

// Takes all that lies between the rows' common ends to have changed.
void compareRow(ItemsView before, ItemsView after, std::size_t start, Change& change) {
    const auto front = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    ItemsView gone = before.subspan(front);
    ItemsView come = after.subspan(front);
    while (!gone.empty() && !come.empty() && gone.back() == come.back()) {
        gone = gone.first(gone.size() - 1);
        come = come.first(come.size() - 1);
    }
    compareInPlace(gone, come, start + front, change);
    if (gone.empty() && !come.empty() && !before.empty()) {
        change.push_back(front < before.size() ? touchAt(Before, start + front)
                                               : touchAt(After, start + front - 1));
    }
}

// Returns the change, if it only removes items. Each lies between where it would be if the items that stay were
// the last possible ones, and if they were the first.
std::optional<Change> removalsFrom(ItemsView before, ItemsView after) {
    Change change;
    std::size_t kept = 0;
    for (std::size_t place = 0; place < before.size(); ++place) {
        if (kept < after.size() && before[place] == after[kept]) {
            ++kept;
        } else {
            change.push_back(touchAt(Goes, place));
        }
    }
    if (kept < after.size()) {
        return std::nullopt;
    }
    auto touch = change.rbegin();
    for (std::size_t place = before.size(); place-- > 0;) {
        if (kept > 0 && before[place] == after[kept - 1]) {
            --kept;
        } else {
            (touch++)->first = static_cast<std::uint16_t>(place);
        }
    }
    return change;
}

Change changeOfRow(ItemsView before, ItemsView after) {
    if (std::optional<Change> removals =
            after.size() < before.size() ? removalsFrom(before, after) : std::nullopt) {
        return *std::move(removals);
    }
    Change change;
    compareRow(before, after, 0, change);
    return change;
}

Change changeOfGrid(ItemsView before, ItemsView after) {
    const std::vector<ItemsView> rows = rowsOf(before);
    std::vector<ItemsView> become = rowsOf(after);
    // Where rows are lost, those that end both grids alike are taken to have stayed.
    auto lostAt = become.end();
    for (auto row = rows.rbegin();
         rows.size() > become.size() && lostAt != become.begin() && std::ranges::equal(*row, *std::prev(lostAt));
         ++row) {
        --lostAt;
    }
    const bool losesLast = std::equal(become.begin(), become.end(), rows.begin(),
                                      rows.begin() + std::min(std::ssize(rows), std::ssize(become)),
                                      [](ItemsView part, ItemsView row) { return std::ranges::equal(part, row); });
    become.insert(losesLast ? become.end() : lostAt, rows.size() - std::min(rows.size(), become.size()),
                  ItemsView());
    Change change;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        compareRow(rows[row], become[row], static_cast<std::size_t>(rows[row].data() - before.data()), change);
    }
    return change;
}

Touch amongEqual(Touch touch, ItemsView multiset) {
    const auto equal = std::ranges::equal_range(multiset, multiset[touch.first]);
    touch.first = static_cast<std::uint16_t>(equal.begin() - multiset.begin());
    touch.last = static_cast<std::uint16_t>(touch.first + equal.size() - 1);
    return touch;
}

// As few items as possible change. The largest that is new comes from the largest that is gone.
Change changeOfMultiset(ItemsView before, ItemsView after) {
    Items gone;
    Items come;
    std::ranges::set_difference(before, after, std::back_inserter(gone));
    std::ranges::set_difference(after, before, std::back_inserter(come));
    Change change;
    for (std::size_t index = 0; index < gone.size(); ++index) {
        const auto place = static_cast<std::size_t>(std::ranges::lower_bound(before, gone[index]) - before.begin());
        const std::size_t fromEnd = gone.size() - index;
        change.push_back(amongEqual(
            fromEnd > come.size() ? touchAt(Goes, place) : touchAt(Becomes, place, come[come.size() - fromEnd]),
            before));
    }
    if (gone.empty() && !come.empty() && !before.empty()) {
        change.push_back(touchAt(After, before.size() - 1));
    }
    return change;
}

// The piles keep their order: from 2,3 to 1,2 each loses one.
Change changeInOrder(ItemsView multiset, ItemsView after) {
    Change change;
    compareInPlace(multiset, after, 0, change);
    std::ranges::transform(change, change.begin(), [&](Touch touch) { return amongEqual(touch, multiset); });
    return change;
}

// Returns what goes from between the two ends of a row, if that is what the parts are.
std::optional<Change> cutBetween(ItemsView before, ItemsView front, ItemsView back) {
    if (front.size() + back.size() > before.size() || !std::ranges::equal(front, before.first(front.size())) ||
        !std::ranges::equal(back, before.last(back.size()))) {
        return std::nullopt;
    }
    Change change;
    compareInPlace(before.subspan(front.size(), before.size() - front.size() - back.size()), {}, front.size(),
                   change);
    if (change.empty() && !back.empty()) {
        change.push_back(touchAt(Before, front.size()));
    }
    return change;
}

std::vector<Change> cutsOf(ItemsView before, const Items& one, const Items& other) {
    std::vector<Change> cuts;
    for (const std::optional<Change>& cut : {cutBetween(before, one, other), cutBetween(before, other, one)}) {
        if (cut) {
            cuts.push_back(*cut);
        }
    }
    return cuts;
}

Change changeOf(ItemsView before, ItemsView after, Kind kind) {
    if (kind == Kind::Grid) {
        return changeOfGrid(before, after);
    }
    return kind == Kind::Multiset ? changeOfMultiset(before, after) : changeOfRow(before, after);
}

// If all the touches that fit the pick are taken, it asks the earlier picks to find others.
bool findTouch(std::span<const Touch> change, std::span<const ItemPick> picks, std::size_t pick,
               std::vector<std::size_t>& matched, std::vector<bool>& asked) {
    const auto fits = [&, wanted = picks[pick]](std::size_t index) {
        const Touch& touch = change[index];
        return touch.first <= wanted.place && wanted.place <= touch.last &&
               (!wanted.height || (touch.hasHeight() && touch.value == *wanted.height));
    };
    for (std::size_t index = 0; index < change.size(); ++index) {
        if (fits(index) && std::ranges::count(matched, index) == 0) {
            matched[pick] = index;
            return true;
        }
    }
    for (std::size_t other = 0; other < asked.size(); ++other) {
        if (const std::size_t held = matched[other]; !asked[other] && fits(held)) {
            asked[other] = true;
            if (findTouch(change, picks, other, matched, asked)) {
                matched[pick] = held;
                return true;
            }
        }
    }
    return false;
}

}  // namespace

std::vector<Change> changesOf(ItemsView before, std::span<const Items> parts, Kind kind) {
    std::vector<Change> changes;
    if (parts.size() == 2 && (kind == Kind::List || kind == Kind::Word)) {
        changes = cutsOf(before, parts[0], parts[1]);
    }
    // Any other split is seen as what leaves one of its parts.
    for (const Items& part : changes.empty() ? parts : std::span<const Items>()) {
        changes.push_back(changeOf(before, part, kind));
    }
    if (kind == Kind::Multiset && parts.size() == 1 && parts[0].size() == before.size()) {
        if (Change inOrder = changeInOrder(before, parts[0]); inOrder.size() > changes.front().size()) {
            changes.push_back(std::move(inOrder));
        }
    }
    std::erase_if(changes, [](const Change& change) { return change.empty(); });
    return changes;
}

bool matchPicks(std::span<const Touch> change, std::span<const ItemPick> picks, std::vector<std::size_t>& matched) {
    matched.assign(picks.size(), SIZE_MAX);
    std::vector<bool> asked;
    for (std::size_t pick = 0; pick < picks.size(); ++pick) {
        asked.assign(pick, false);
        if (!findTouch(change, picks, pick, matched, asked)) {
            return false;
        }
    }
    return true;
}

std::optional<Change> pinnedTo(std::span<const Touch> change, std::span<const ItemPick> picks) {
    std::vector<std::size_t> matched;
    if (!matchPicks(change, picks, matched)) {
        return std::nullopt;
    }
    std::vector<std::optional<std::size_t>> places(change.size());
    std::set<std::size_t> taken;
    for (std::size_t index = 0; index < picks.size(); ++index) {
        places[matched[index]] = picks[index].place;
        taken.insert(picks[index].place);
    }
    // A stretch that could lie in several places moves as a whole to where it was picked.
    const std::size_t shift = picks.empty() ? 0 : picks.front().place - change[matched.front()].first;
    Change pinned;
    for (std::size_t index = 0; index < change.size(); ++index) {
        const Touch& touch = change[index];
        std::size_t place = places[index].value_or(std::min<std::size_t>(touch.first + shift, touch.last));
        for (std::size_t other = touch.first; !places[index] && taken.contains(place) && other <= touch.last;
             ++other) {
            place = other;
        }
        taken.insert(place);
        pinned.push_back(touchAt(touch.kind, place, touch.value));
    }
    return pinned;
}

}  // namespace nimscope
