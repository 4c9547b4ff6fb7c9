#pragma once

#include "cli/commands.h"
#include "cli/solution.h"
#include "model/patterns/check.h"
#include "model/patterns/listing.h"

namespace nimscope::cli {

void printListing(const Listing& listing, const Subject& subject, Output output, const Job& job);
// `failed` is the last that a program was given and printed, if one was tested and was wrong.
void printVerdict(const CheckReport& verdict, const Solution::Exchange* failed, Output output);

}  // namespace nimscope::cli
