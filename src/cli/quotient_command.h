#pragma once

#include "cli/commands.h"
#include "model/solve/misere/quotient.h"

namespace nimscope::cli {

void printQuotient(const Quotient& quotient, Output output);

}  // namespace nimscope::cli
