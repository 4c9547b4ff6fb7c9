#pragma once

#include <optional>

#include "model/boards/scripted/items.h"

// A script gives only the state that a move leads to. This works out what that changes on the board.
namespace nimscope {

// What a move does to one item. A place is an index into the state's items.
struct Touch {
    // Before and After are for what is put in beside the item, or a cut that is made there.
    enum class Kind : std::uint8_t { Becomes, Goes, Before, After };

    Kind kind = Kind::Becomes;
    // Among equal items it makes no difference which is meant, so the item may be any from `first` to `last`.
    std::uint16_t first = 0;
    std::uint16_t last = 0;
    Item value = 0;  // that it becomes; 0 if it goes

    [[nodiscard]] bool hasHeight() const { return kind == Kind::Becomes || kind == Kind::Goes; }
};
// In order of place.
using Change = std::vector<Touch>;

// A click on an item. On a pile it may also say how high that is to be.
struct ItemPick {
    std::size_t place = 0;
    std::optional<Item> height = {};

    friend bool operator==(const ItemPick&, const ItemPick&) = default;
};

// Returns the ways in which the move from `before` to `parts` can be seen, the plainest first. There is none for a
// move that changes nothing which could be clicked. Only a split, or a move in a multiset, has several.
[[nodiscard]] std::vector<Change> changesOf(ItemsView before, std::span<const Items> parts, StateType::Kind kind);

// Gives each pick a touch of its own, and lists their indices in `matched`. Returns whether that is possible.
bool matchPicks(std::span<const Touch> change, std::span<const ItemPick> picks, std::vector<std::size_t>& matched);
// Returns the change with one place for each touch, among them those of the picks. Nothing if they do not fit it.
[[nodiscard]] std::optional<Change> pinnedTo(std::span<const Touch> change, std::span<const ItemPick> picks);

}  // namespace nimscope
