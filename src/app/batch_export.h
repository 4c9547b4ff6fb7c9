#pragma once

#include "app/command_line.h"

namespace nimscope {

// Does what --export asks. Throws Error.
void exportFromCommandLine(const CommandLine& arguments);
// Prints the position on the board of each of the document's chapters, a line each. Throws Error.
void printPositions(const CommandLine& arguments);

}  // namespace nimscope
