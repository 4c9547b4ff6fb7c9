#pragma once

#include "model/boards/graph/graph_state.h"
#include "model/support/job.h"

namespace nimscope {

// The vertices that a walk reaches, numbered in the order in which it does.
struct DepthFirstTree {
    static constexpr std::uint32_t unreached = UINT32_MAX;

    LargeVector<std::uint32_t> numbers;   // by vertex
    LargeVector<std::uint32_t> vertices;  // by number
    LargeVector<std::uint32_t> parents;   // by number, the number from which the walk came, or 0 at the start
};

// Walks from vertex 0, and tries each vertex's edges in their order, either way. Nothing recurses.
[[nodiscard]] DepthFirstTree depthFirstTree(GraphState graph, const Job& job);

}  // namespace nimscope
