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
    // What the script's function calls its arguments: each count; or the one list, word or grid, and then any
    // *extras*, which are counts that go with it, such as the last move. A *whole* state has them after its items.
    std::vector<std::string> names;

    [[nodiscard]] bool isCounts() const { return kind == Kind::Counts; }
    [[nodiscard]] bool isList() const { return kind == Kind::List || kind == Kind::Multiset; }
    [[nodiscard]] bool hasLetters() const { return kind == Kind::Word || kind == Kind::Grid; }
    [[nodiscard]] std::size_t extras() const { return isCounts() ? 0 : names.size() - 1; }
    [[nodiscard]] ItemsView itemsIn(ItemsView whole) const { return whole.first(whole.size() - extras()); }
    [[nodiscard]] ItemsView extrasIn(ItemsView whole) const { return whole.last(extras()); }
};

[[nodiscard]] constexpr bool isLetterItem(Item item) { return item >= ' ' && item <= '~'; }
[[nodiscard]] Message tooManyItems();
[[nodiscard]] std::vector<ItemsView> rowsOf(ItemsView grid);
// How large a state is, for putting the smallest first.
[[nodiscard]] Wide sizeOf(ItemsView items, StateType::Kind kind);

// Reads a whole number that may have a minus sign. Throws Error, with the place.
[[nodiscard]] Item readItem(Scanner& scanner);
// Reads what stands between a term's brackets. Of counts it reads as many as there are. `strays` are signs that
// are most likely no letters of this game but a slip, and so need a backslash.
[[nodiscard]] Items readItems(Scanner& scanner, StateType::Kind kind, std::string_view strays = {});
// Returns that text: "5,1", "abba" or "x.|.o".
[[nodiscard]] std::string spellItems(ItemsView items, StateType::Kind kind, std::string_view strays = {});
// Returns the state as it stands in a sentence: "5", "(5,1)", "abba" or "x.|.o". It is never empty.
[[nodiscard]] std::string showItems(ItemsView items, StateType::Kind kind);
// The same with its extras, as in "(1,2);3".
[[nodiscard]] std::string showState(ItemsView whole, const StateType& type);

}  // namespace nimscope
