#pragma once

#include "model/core/position.h"

// Each function returns a changed copy of a position, or throws Error if that would pass a limit.
namespace nimscope {

[[nodiscard]] Position withState(const Position& position, std::size_t component, State state);
// This and the next are only for cells that have a width.
[[nodiscard]] Position withCount(const Position& position, CellRef cell, std::size_t counter, Count count);
// The new cell goes in at `cell`, which may be one past its component's last.
[[nodiscard]] Position withNewCell(const Position& position, CellRef cell);
[[nodiscard]] Position withoutCell(const Position& position, CellRef cell);
[[nodiscard]] Position withoutComponent(const Position& position, std::size_t component);
[[nodiscard]] Position withComponent(const Position& position, Component component);
[[nodiscard]] Position withConvention(const Position& position, Convention convention);
// a - b, the game whose outcome compares them.
[[nodiscard]] Position difference(const Position& a, const Position& b);
// The move must be legal for one of the players.
[[nodiscard]] Position afterMove(const Position& position, const SumMove& move);
// The same for a line of play. It copies each state once, however many moves there are.
[[nodiscard]] Position afterMoves(const Position& position, std::span<const SumMove> moves);

[[nodiscard]] Position randomPosition(const std::vector<SharedRuleset>& rulesets, Random& random, unsigned size);

}  // namespace nimscope
