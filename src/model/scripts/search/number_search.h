#pragma once

#include "model/scripts/search/script_graph.h"

namespace nimscope {

// Gives each node of a scripted game a number that follows from those of all its options. In a game with a score
// that is what the player to move will gain, less what the other will. Otherwise it is the misère value.
class NumberSearch {
public:
    using Node = ScriptGraph::Node;

    explicit NumberSearch(ScriptGraph& graph) : graph_(graph) {}

    [[nodiscard]] Item numberOf(Node root, Player player);
    void tidy();
    [[nodiscard]] std::size_t bytes() const;

private:
    static constexpr Item unseen = INT64_MIN;
    static constexpr Item open = INT64_MIN + 1;

    struct Frame {
        Node node;
        Player player;
        std::size_t options;  // where its own begin
        std::size_t next;     // the first that may be unsolved
    };
    struct Option {
        Node node;
        Item points;
    };

    [[nodiscard]] ByState<Item>& numbersOf(Player player) { return numbers_[graph_.sideOf(player)]; }
    void list(Node node, Player player);
    [[nodiscard]] Item combine(const Frame& frame);

    ScriptGraph& graph_;
    std::array<ByState<Item>, 2> numbers_{ByState(unseen), ByState(unseen)};
    std::vector<Frame> stack_;
    std::vector<Option> options_;
    std::vector<bool> present_;
};

}  // namespace nimscope
