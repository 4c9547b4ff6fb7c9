#pragma once

#include "cli/commands.h"
#include "model/patterns/check.h"
#include "model/patterns/listing.h"

namespace nimscope::cli {

void printListing(const Listing& listing, const Subject& subject, Output output, const Job& job);
// `input` is what a program was given in the case that it failed.
void printVerdict(const CheckReport& verdict, const std::optional<std::string>& input, Output output);

}  // namespace nimscope::cli
