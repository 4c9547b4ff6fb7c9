#pragma once

#include "model/core/ruleset.h"
#include "model/core/step.h"

namespace nimscope {

// The proof by which the books solve a game under normal play. Why gives it in place of options and their mex. Each
// function answers at once, at any size.
struct ClassicArgument : Interface {
    // Returns the steps that lead to a cell's SG value, or nothing if the argument says only who wins.
    [[nodiscard]] virtual std::vector<Step> stepsToValue(StateView /*cell*/) const { return {}; }
    // Returns the steps that show who wins the cell played alone, without naming a move. Nothing means that the
    // argument does not reach this cell, or that its value says it all.
    [[nodiscard]] virtual std::vector<Step> stepsToWinner(StateView /*cell*/, const Message& /*mover*/) const {
        return {};
    }
    // Returns what a legal move does to the argument, as the sentences and the picture of a step.
    [[nodiscard]] virtual Step stepAfter(StateView cell, const Move& move) const = 0;
    // Returns the argument for the cell played alone under misère play, if the books have one.
    [[nodiscard]] virtual const ClassicArgument* underMisere() const { return nullptr; }
};

// A nim-sum in binary columns. The last term is the total.
[[nodiscard]] Ledger binaryLedger(const Explained::Terms& terms);

}  // namespace nimscope
