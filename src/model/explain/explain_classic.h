#pragma once

#include "model/explain/explanation.h"

// Why, for games that offer a ClassicArgument.
namespace nimscope {

// Returns the steps to one cell's SG value, or nothing if its game has no such argument.
[[nodiscard]] std::vector<Step> classicStepsToValue(const Position& position, CellRef cell);
// Returns all the steps for a position of one cell, or nothing if no classic argument decides it.
[[nodiscard]] std::vector<Step> explainClassic(const Analysis& analysis, Player mover, const Interest& interest,
                                               const Job& job);

}  // namespace nimscope
