#pragma once

#include "model/boards/tree/tree.h"
#include "model/solve/search/searched_ruleset.h"
#include "model/values/value.h"

namespace nimscope {

// A Hackenbush drawing with no green edge, which is always a number. It is worked out a stalk at a time, from
// fork to fork, and no question lists the values of all the cuts. Its work answers to the thread's JobScope.
class RedBlueTree {
public:
    explicit RedBlueTree(StateView tree);

    [[nodiscard]] const Number& value() const { return stalks_.front().above; }
    [[nodiscard]] Number valueAfterCutting(std::size_t edge) const;
    // The value after the player's best cut. It is empty if they have no edge.
    [[nodiscard]] std::optional<Number> bestOption(Player player) const;
    // The cuts that keep the player's margin in a sum, in the order of their edges.
    [[nodiscard]] std::vector<Move> winningCuts(Player player, const Margin& margin) const;
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    // The edges from one fork up to the next fork or a tip.
    struct Stalk {
        std::size_t first = 0;
        std::size_t end = 0;
        std::size_t parent = 0;
        Number above;   // the sum of the branches on its top
        Number branch;  // its own value with them
    };

    [[nodiscard]] StateView edgesOf(const Stalk& stalk) const;
    // The value of the stalk's edges below this one.
    [[nodiscard]] Number stumpOf(const Stalk& stalk, std::size_t edge) const;
    [[nodiscard]] std::vector<Move> cutsIn(const Stalk& stalk, Player player) const;

    State edges_;
    std::vector<Stalk> stalks_;  // in the order of their edges, after one with no edges that is the ground
    std::size_t bytes_ = 0;
};

// The value of a stalk of blue and red edges with this number on its top.
[[nodiscard]] Number onStalk(StateView stalk, const Number& top);

// Searches a Hackenbush drawing of any colours.
[[nodiscard]] SearchedRuleset::Evaluation evaluateTree(StateView tree);

}  // namespace nimscope
