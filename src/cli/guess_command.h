#pragma once

#include "cli/commands.h"
#include "model/patterns/guess.h"

namespace nimscope::cli {

void printGuess(const Guess& guess, Output output);

}  // namespace nimscope::cli
