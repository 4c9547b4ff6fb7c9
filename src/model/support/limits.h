#pragma once

#include <cstddef>
#include <cstdint>

// The limits that docs/limits.md states. Input past one is refused, never clamped.
namespace nimscope::limits {

// Twice 10^18, so that a pile of 10^18 stones has room for the stones that play adds to it.
inline constexpr std::uint64_t count = 2'000'000'000'000'000'000;
// Piles, bags, heaps and values in one position, all together.
inline constexpr std::size_t cells = 20'000'000;
// Games in one sum. Bags that stand side by side are one game.
inline constexpr std::size_t components = 3'000'000;
inline constexpr std::int64_t tableRows = 20'000'000;
// Heaps whose SG values one table holds.
inline constexpr std::size_t tabledHeaps = 1U << 25U;
inline constexpr std::size_t octalDigits = 32;
// The amounts in a subtraction set: how many, and how large.
inline constexpr std::size_t amounts = 1000;
inline constexpr std::uint64_t amount = 1'000'000;
// Levels of braces in a canonical form, and characters in its text.
inline constexpr std::size_t depth = 1000;
inline constexpr std::size_t formText = 10'000'000;
// A nimber whose options have to be listed.
inline constexpr std::uint64_t expandedNimber = 4096;
inline constexpr std::size_t squares = 10'000;
// A region of a grid that is searched: its rows, times one more than its columns.
inline constexpr std::size_t regionBits = 128;
inline constexpr std::size_t edges = 1'000'000;
// Heaps of a partizan subtraction game that are tabled in the search for a period.
inline constexpr std::size_t partizanHeaps = 1'000'000;
inline constexpr std::size_t scriptBytes = 1'000'000;
// The counts of a script's state, and its parameters.
inline constexpr std::size_t scriptCounts = 8;
// The items of its list, or the letters of its word or grid.
inline constexpr std::size_t scriptItems = 10'000;
// The positions in the ranges of one table, check or guess of such a game.
inline constexpr std::size_t surveyedCases = 2'000'000;
inline constexpr std::uint64_t guessedRows = 1'000'000;
inline constexpr std::size_t fileBytes = 1U << 30U;
// Cases of a judge's file that the window imports, a chapter each.
inline constexpr std::size_t importedCases = 200;
inline constexpr std::size_t chapters = 1000;
// States that the generic solver may visit, and moves that it may list.
inline constexpr std::size_t searchedStates = 2'000'000;

}  // namespace nimscope::limits
