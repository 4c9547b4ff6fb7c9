#pragma once

#include <optional>
#include <vector>

#include "model/solve/analysis.h"

namespace nimscope {

// Every position that can be reached from a small one. Node 0 is that position.
struct GameGraph {
    static constexpr std::size_t mostNodes = 64;

    struct Edge {
        std::size_t to = 0;
        SumMove move;
        Player player = Player::Left;
    };

    struct Node {
        Position position;
        Verdict verdict;
        std::size_t depth = 0;  // every edge goes deeper, but for those that close a cycle
        std::vector<Edge> edges;
    };

    std::vector<Node> nodes;
};

// Empty if the graph would have more than GameGraph::mostNodes. In a `tidy` one, positions that differ only in the
// order of their heaps are one node.
[[nodiscard]] std::optional<GameGraph> gameGraph(const Position& position, const Job& job, bool tidy = false);
// The same at once. It is also empty if that would take long, or fail.
[[nodiscard]] std::optional<GameGraph> gameGraph(const Position& position);

}  // namespace nimscope
