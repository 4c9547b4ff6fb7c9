#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/support/scanner.h"

// One state of a scripted game, whatever its type, is a list of items.
namespace nimscope {

// A count, a member of a list, or the ASCII code of a letter. A multiset's items rise. Each row of a grid is
// followed by rowEnd, and rows may differ in length.
using Item = std::int64_t;
using Items = std::vector<Item>;
using ItemsView = std::span<const Item>;
inline constexpr Item rowEnd = 0;

struct StateType {
    enum class Kind : std::uint8_t { Counts, List, Multiset, Word, Grid };

    Kind kind = Kind::Counts;
    // What the script's function calls its arguments: each count, or the one list, word or grid.
    std::vector<std::string> names;

    [[nodiscard]] bool isCounts() const { return kind == Kind::Counts; }
    [[nodiscard]] bool isList() const { return kind == Kind::List || kind == Kind::Multiset; }
    [[nodiscard]] bool hasLetters() const { return kind == Kind::Word || kind == Kind::Grid; }
};

[[nodiscard]] constexpr bool isLetterItem(Item item) { return item >= ' ' && item <= '~'; }
[[nodiscard]] Message tooManyItems();
[[nodiscard]] std::vector<ItemsView> rowsOf(ItemsView grid);
// How large a state is, for putting the smallest first.
[[nodiscard]] Wide sizeOf(ItemsView items, StateType::Kind kind);

// Reads a whole number that may have a minus sign. Throws Error, with the place.
[[nodiscard]] Item readItem(Scanner& scanner);
// Reads what stands between a term's brackets. Of counts it reads as many as there are.
[[nodiscard]] Items readItems(Scanner& scanner, StateType::Kind kind);
// Returns that text: "5,1", "abba" or "x.|.o".
[[nodiscard]] std::string spellItems(ItemsView items, StateType::Kind kind);
// Returns the state as it stands in a sentence: "5", "(5,1)", "abba" or "x.|.o". It is never empty.
[[nodiscard]] std::string showItems(ItemsView items, StateType::Kind kind);

}  // namespace nimscope
