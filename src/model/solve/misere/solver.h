#pragma once

#include "model/solve/solver.h"

namespace nimscope {

// Judges any finite position under misère play, where who cannot move wins.
[[nodiscard]] const Solver& misereSolver();

}  // namespace nimscope
