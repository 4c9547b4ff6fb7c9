#pragma once

#include "model/core/position.h"
#include "model/solve/graphs/green_drawing.h"

namespace nimscope {

// Hackenbush has two rulesets of one name: one for trees such as L(L,RL), and this one for any drawing, such as
// 0-1:G. findRuleset() gives the first.
[[nodiscard]] SharedRuleset hackenbushGraph();
// Returns the ruleset on a graph that shares this one's name, or else this one itself.
[[nodiscard]] SharedRuleset onGraphs(const SharedRuleset& ruleset);

// Returns null unless the component is of that ruleset, and all green.
[[nodiscard]] std::shared_ptr<const GreenDrawing> greenDrawingOf(const Component& component, const Job& job);

}  // namespace nimscope
