#pragma once

#include "model/core/ruleset.h"

// One game under normal play: who cannot move loses, and every game ends. Each function takes the game's
// shortcut if it offers one (see core/interfaces.h), and otherwise works from its moves alone.
namespace nimscope::normal {

[[nodiscard]] Value value(const Ruleset& rules, StateView state, const Job& job);
// Returns the value after a legal move, less the value before it.
[[nodiscard]] Value valueChange(const Ruleset& rules, StateView state, const Move& move);
// Returns what a cell is worth by itself. In a row, that is what one stone or a head there is worth.
[[nodiscard]] Value cellValue(const Ruleset& rules, StateView state, std::size_t cell);
// Returns the same, if it can be had without waiting.
[[nodiscard]] std::optional<Value> knownValue(const Ruleset& rules, StateView state, std::size_t cell);
// Returns the game that cellValue() is about.
[[nodiscard]] State cellAlone(const Ruleset& rules, StateView state, std::size_t cell);
[[nodiscard]] bool isAlwaysNumber(const Ruleset& rules, StateView state);
// Returns the values of rows `from` to `to` of the game's table.
[[nodiscard]] std::vector<Value> tableValues(const Ruleset& rules, std::int64_t from, std::int64_t to,
                                             const Job& job);
// Returns what a board writes under a cell: its value, and whatever leads to that. It never takes long.
[[nodiscard]] std::vector<Message> captions(const Ruleset& rules, StateView state, std::size_t cell, bool negated);
[[nodiscard]] Message valueCaption(const Ruleset& rules, StateView state, std::size_t cell, bool negated);

// Returns the moves with which `player` wins a sum that holds this state and is worth `sum` in all.
[[nodiscard]] MoveSet winningMoves(const Ruleset& rules, const SharedState& state, Player player, const Value& sum,
                                   const Job& job);
// The same, by trying each move.
[[nodiscard]] MoveSet winningMovesByTrial(const Ruleset& rules, StateView state, Player player, const Value& sum);
// The same for a state that is a Nim heap, whose legal moves are in the order of the heaps that they leave.
[[nodiscard]] MoveSet winningMovesInNimber(const MoveSet& legal, Player player, const Value& sum, const Job& job);
// The same for any impartial state. `changingBy` gives the moves that change its SG value by xor with a nimber.
[[nodiscard]] MoveSet winningMovesByNimbers(Player player, const Value& sum, const std::function<MoveSet()>& legal,
                                            const std::function<MoveSet(Nimber)>& changingBy, const Job& job);

}  // namespace nimscope::normal
