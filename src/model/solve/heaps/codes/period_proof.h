#pragma once

#include "model/solve/heaps/codes/rounds.h"
#include "model/support/job.h"

namespace nimscope {

enum class ProofResult : std::uint8_t { Holds, Fails, Undecided };

// Decides whether the values that a period predicts obey the mex rule at every heap from rounds.start() on. If they
// do, and the earlier ones are right, then by induction they are the game's values.
//
// It reads a heap's rounds and a value together, from the lowest bit up, and remembers the set of carries of all
// the moves that could lead from the one to the other. There are finitely many such sets, so to visit them all is
// to check every heap. It gives up after about `steps` steps of some nanoseconds each.
[[nodiscard]] ProofResult provePeriod(const Rounds& rounds, std::size_t steps, const Job& job);

}  // namespace nimscope
