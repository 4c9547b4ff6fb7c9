#pragma once

#include "figures/boards/graph/graph_diagram.h"

namespace nimscope {

void paintGraph(const Look& look, const GraphDiagram& diagram);
[[nodiscard]] std::vector<KeyEntry> keyOfGraph(const Component& game, const Theme& theme,
                                               const BoardOptions& options);

}  // namespace nimscope
