#pragma once

#include "model/core/classic_argument.h"

namespace nimscope {

// P- and N-positions by backward induction, for one heap from which a move takes from 1 to `most` counters.
class TakeAwayArgument : public ClassicArgument {
public:
    explicit TakeAwayArgument(Count most) : most_(most) {}

    [[nodiscard]] std::vector<Step> stepsToWinner(StateView cell, const Message& mover) const override;
    [[nodiscard]] Step stepAfter(StateView cell, const Move& move) const override;

private:
    [[nodiscard]] Tableau heapsBetween(Count first, Count last, Count lit) const;

    Count most_;
};

}  // namespace nimscope
