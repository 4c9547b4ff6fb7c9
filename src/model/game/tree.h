#pragma once

#include "model/game/move.h"
#include "model/values/player.h"

// A state of Shape::Tree lists its edges from the ground up, each followed by all that rests on it.
namespace nimscope {

enum class EdgeColour : std::uint8_t { Blue, Red, Green };

struct Edge {
    std::size_t depth = 0;  // how many edges lie between it and the ground
    EdgeColour colour = EdgeColour::Blue;
};

[[nodiscard]] constexpr Edge edgeOf(Count count) { return {count / 4, static_cast<EdgeColour>(count % 4)}; }
[[nodiscard]] constexpr Count countOf(Edge edge) { return (edge.depth * 4) + static_cast<Count>(edge.colour); }

[[nodiscard]] constexpr bool mayCut(Player player, EdgeColour colour) {
    return colour != (player == Player::Left ? EdgeColour::Red : EdgeColour::Blue);
}

// One past the last edge that rests on this one.
[[nodiscard]] inline std::size_t endOfBranch(StateView tree, std::size_t edge) {
    std::size_t end = edge + 1;
    while (end < tree.size() && edgeOf(tree[end]).depth > edgeOf(tree[edge]).depth) {
        ++end;
    }
    return end;
}

inline void cutBranch(State& tree, std::size_t edge) {
    tree.erase(tree.begin() + static_cast<std::ptrdiff_t>(edge),
               tree.begin() + static_cast<std::ptrdiff_t>(endOfBranch(tree, edge)));
}

[[nodiscard]] inline bool isStalk(StateView tree) {
    return tree.empty() || edgeOf(tree.back()).depth + 1 == tree.size();
}

}  // namespace nimscope
