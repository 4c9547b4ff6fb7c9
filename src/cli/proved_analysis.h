#pragma once

#include "cli/commands.h"
#include "model/solve/analysis.h"

namespace nimscope::cli {

// What `analyze` prints when `failure` has kept it from the value. The analysis must know the outcome.
void printProvedAnalysis(const Analysis& analysis, const Error& failure, Count moveLimit, Output output);

}  // namespace nimscope::cli
