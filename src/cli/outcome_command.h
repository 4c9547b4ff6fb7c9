#pragma once

#include "cli/commands.h"
#include "model/patterns/forecast.h"

namespace nimscope::cli {

// Without `first`, it is for both starters.
void printOutcome(const Position& position, std::optional<Player> first, Output output, const Job& job);
// Stands in for an analysis that has failed so.
void printForecast(const Forecast& forecast, const Error& failure, Output output);

}  // namespace nimscope::cli
