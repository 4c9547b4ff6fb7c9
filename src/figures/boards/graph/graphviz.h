#pragma once

#include <QPointF>
#include <vector>

namespace nimscope {

struct LayoutLink {
    std::size_t from = 0;
    std::size_t to = 0;
    bool level = false;  // in layers, its ends may share one
};

enum class LayoutStyle : std::uint8_t { Layers, Springs };

// Lays out a graph with Graphviz's dot or neato, so that an edge is about 1 long. Layers go towards lower y.
// Returns nothing if Graphviz fails, as it does without its plug-ins. Any thread may call it.
[[nodiscard]] std::vector<QPointF> graphvizLayout(std::size_t vertices, const std::vector<LayoutLink>& links,
                                                  LayoutStyle style);

}  // namespace nimscope
