#pragma once

#include "model/core/classic_argument.h"

namespace nimscope {

// Strategy stealing for a rectangle, and the explicit strategies for an L, a square and two rows.
struct ChompArgument : ClassicArgument {
    [[nodiscard]] std::vector<Step> stepsToWinner(StateView cell, const Message& mover) const override;
    [[nodiscard]] Step stepAfter(StateView cell, const Move& move) const override;
};

}  // namespace nimscope
