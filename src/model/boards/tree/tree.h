#pragma once

#include "model/core/board_kind.h"
#include "model/values/player.h"

// A tree's state lists its edges from the ground up, each followed by all that rests on it.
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

[[nodiscard]] inline State withoutBranch(State tree, std::size_t edge) {
    tree.erase(tree.begin() + static_cast<std::ptrdiff_t>(edge),
               tree.begin() + static_cast<std::ptrdiff_t>(endOfBranch(tree, edge)));
    return tree;
}

[[nodiscard]] inline bool isStalk(StateView tree) {
    return tree.empty() || edgeOf(tree.back()).depth + 1 == tree.size();
}

// A move cuts one edge. Edges count from 0.
[[nodiscard]] constexpr Move cutting(std::size_t edge) { return {0, {0, edge}}; }
[[nodiscard]] constexpr std::size_t edgeCutBy(const Move& move) { return move.places[1]; }

// These are the editor's. A new edge grows from the top of `below`, or else from the ground.
[[nodiscard]] State withNextColour(State tree, std::size_t edge);
[[nodiscard]] State withNewEdge(State tree, std::optional<std::size_t> below);

class Tree final : public BoardKind {
public:
    Tree() : BoardKind({phrase("Notation", "drawing %1")}) {}

    void read(Scanner& scanner, State& tree) const override;
    void write(StateView tree, std::string_view lead, std::string& text) const override;
    [[nodiscard]] Message locate(Message words, std::size_t number) const override {
        return phrase("Notation", "Drawing %1: %2").with(number, std::move(words));
    }
};

}  // namespace nimscope
