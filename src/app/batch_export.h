#pragma once

#include "app/command_line.h"

namespace nimscope {

// Does what --export asks. Throws Error.
void exportFromCommandLine(const CommandLine& arguments);

}  // namespace nimscope
