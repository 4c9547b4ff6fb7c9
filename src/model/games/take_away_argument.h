#pragma once

#include "model/core/classic_argument.h"

namespace nimscope {

// P- and N-positions by backward induction, for one heap from which a move takes from 1 to `most` counters.
class TakeAwayArgument : public ClassicArgument {
public:
    explicit TakeAwayArgument(Count most, Convention convention = Convention::Normal);

    [[nodiscard]] std::vector<Step> stepsToWinner(StateView cell, const Message& mover) const override;
    [[nodiscard]] Step stepAfter(StateView cell, const Move& move) const override;
    [[nodiscard]] const ClassicArgument* underMisere() const override { return misere_.get(); }

private:
    [[nodiscard]] bool loses(Count heap) const { return heap % period_ == (isMisere_ ? 1 : 0); }
    [[nodiscard]] Tableau heapsBetween(Count first, Count last, Count lit) const;

    Count period_;
    bool isMisere_;
    std::unique_ptr<const TakeAwayArgument> misere_;
};

}  // namespace nimscope
