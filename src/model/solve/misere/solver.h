#pragma once

#include "model/solve/solver.h"

namespace nimscope {

// Judges any finite position under misère play, where who cannot move wins.
[[nodiscard]] const Solver& misereSolver();

// While one lives, this thread's verdicts come without a genus, which may cost far more than they do. It is for a
// caller that judges many positions and shows none.
class WithoutGenus : Pinned {
public:
    WithoutGenus();
    ~WithoutGenus();
};

}  // namespace nimscope
