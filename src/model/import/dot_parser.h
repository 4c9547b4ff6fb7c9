#pragma once

#include <graphviz/cgraph.h>

#include <memory>
#include <string_view>

#include "model/support/job.h"

namespace nimscope {

using DotGraph = std::unique_ptr<Agraph_t, int (*)(Agraph_t*)>;

// Reads the one graph in a text with Graphviz. Hold graphvizMutex() until the result is gone. The work answers to
// the thread's JobScope. Throws Error, with the line.
[[nodiscard]] DotGraph parseDot(std::string_view text);

}  // namespace nimscope
