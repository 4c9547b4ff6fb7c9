#pragma once

#include "model/boards/graph/graph.h"

namespace nimscope {

// A larger graph is not drawn: nobody could read it, and its layout would keep the window waiting.
inline constexpr std::size_t drawnVertices = 200;
inline constexpr std::size_t drawnEdges = 600;
// The usual length of an edge, in the units of a VertexPlace.
inline constexpr int edgeLength = 60;

[[nodiscard]] inline bool isDrawn(GraphState graph) {
    return graph.vertices() <= drawnVertices && graph.edges() <= drawnEdges;
}

// Returns where each vertex of a drawn graph goes: at its own place, or else where the automatic layout puts it.
// That counts what is gone too, so nothing shifts during play. Only the ground may be left without a place.
[[nodiscard]] std::vector<std::optional<VertexPlace>> placesOf(const Graph::Setup& setup, GraphState graph);

}  // namespace nimscope
