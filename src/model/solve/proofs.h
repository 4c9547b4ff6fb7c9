#pragma once

#include "model/solve/analysis.h"

// What is known about a position whose value has not come: who wins, and with which moves.
namespace nimscope {

// Returns whether to search for the outcome rather than wait for the value.
[[nodiscard]] bool isWorthProving(const Position& position);

[[nodiscard]] SumMoveSet setOf(const Position& position, const std::set<SumMove>& moves);

// Returns an analysis that has the legal moves, and has proved nothing but what the game's theorems say. Those may
// give a win without a winning move.
[[nodiscard]] Analysis unproved(const Position& position, const Job& job);

// Goes on from `known`, which must not be whole, and calls `tell` as it learns more. It proves who wins for each
// starter and then tries their moves, each time taking first the player whom `urgent` names. All that has one
// budget. When it ends, even by Error, `tell` has heard everything.
void prove(const Analysis& known, const std::function<Player()>& urgent, const std::function<void(Analysis)>& tell,
           const Job& job);

// Returns what can be proved about a position whose Analysis, begun at `start`, has failed so. It returns nothing
// unless that includes the result if `first` starts. It takes the rest of the budget's time, or a quarter of that
// time if less is left. It must not be inside a JobScope.
[[nodiscard]] std::optional<Analysis> proveAfter(const Error& failure, std::chrono::steady_clock::time_point start,
                                                 const Position& position, Player first, const Job& job);

// Returns the same as judge(position).winner(first), by the quicker way.
[[nodiscard]] std::optional<Player> winnerOf(const Position& position, Player first, const Job& job);

// Returns a scope for all the work on a position, unless that is worth proving: then each attempt needs its own.
[[nodiscard]] std::optional<JobScope> scopeUnlessProving(const Position& position, const Job& job);

}  // namespace nimscope
