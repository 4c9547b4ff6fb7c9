#pragma once

#include "model/scripts/search/script_graph.h"

namespace nimscope {

// Finds who wins a scripted game that must end. It stops at the first winning move, and has the script list only a
// few options at a time, of which it tries the smallest first.
class WinnerSearch {
public:
    using Node = ScriptGraph::Node;

    WinnerSearch(ScriptGraph& graph, Convention convention) : graph_(graph), convention_(convention) {}

    // Returns nothing if the game has values and turns out to split, since values are then far quicker.
    [[nodiscard]] std::optional<Result> resultOf(Node root, Player player);
    // The same, with an option that gets the result.
    [[nodiscard]] std::optional<std::pair<Result, std::optional<Node>>> bestPlayOf(Node root, Player player);
    void tidy();
    [[nodiscard]] std::size_t bytes() const;

private:
    // The first three are the Results.
    enum class Mark : std::uint8_t { Win, Loss, Draw, Open, Unseen };

    struct Frame {
        Node node;
        Player player;
        Result best = Result::Loss;
        bool backwards = false;
        bool listed = false;
        std::size_t offered = 0;     // how many of its options have been seen
        std::size_t candidates = 0;  // where its own begin
    };

    [[nodiscard]] ByState<Mark>& marksOf(Player player) { return marks_[graph_.sideOf(player)]; }
    [[nodiscard]] bool prefersValues() const;
    void open(Node node, Player player);
    void listSome(Frame& frame);
    void listMore(Frame& frame);
    void note(Frame& frame, Node option, Mark mark);

    ScriptGraph& graph_;
    Convention convention_;
    std::array<ByState<Mark>, 2> marks_{ByState(Mark::Unseen), ByState(Mark::Unseen)};
    std::vector<Frame> stack_;
    std::vector<Node> candidates_;              // options that are still to be tried, the next one last
    std::vector<std::pair<Wide, Node>> batch_;  // each with its size
    std::optional<Node> rootsChoice_;
};

}  // namespace nimscope
