#pragma once

#include <numeric>
#include <span>
#include <vector>

#include "model/core/verdict.h"
#include "model/support/job.h"

namespace nimscope {

// Positions as numbers, and the moves between them.
class Digraph {
public:
    using Node = std::uint32_t;

    // `forEachArrow` is called twice, with a function that takes the two ends of an arrow.
    [[nodiscard]] static Digraph of(std::size_t nodes, const auto& forEachArrow) {
        Digraph graph;
        graph.starts_.assign(nodes + 2, 0);
        forEachArrow([&](std::size_t from, std::size_t /*to*/) { ++graph.starts_[from + 2]; });
        std::partial_sum(graph.starts_.begin(), graph.starts_.end(), graph.starts_.begin());
        graph.targets_.resize(graph.starts_.back());
        forEachArrow([&](std::size_t from, std::size_t to) {
            graph.targets_[graph.starts_[from + 1]++] = static_cast<Node>(to);
        });
        graph.starts_.pop_back();
        return graph;
    }

    // These two build it a node at a time: its arrows, and then the end of them.
    void addArrow(Node to) { targets_.push_back(to); }
    void endNode() { starts_.push_back(static_cast<Node>(targets_.size())); }

    [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
    [[nodiscard]] std::size_t arrows() const { return targets_.size(); }
    // Arrows are numbered node by node.
    [[nodiscard]] std::size_t firstArrowOf(std::size_t node) const { return starts_[node]; }
    [[nodiscard]] std::span<const Node> from(std::size_t node) const {
        return std::span(targets_).subspan(starts_[node], starts_[node + 1] - starts_[node]);
    }
    [[nodiscard]] Digraph reversed() const;

private:
    std::vector<Node> starts_{0};
    std::vector<Node> targets_;
};

// How a node ends for the player to move, and after how many moves, if the winner hurries and the loser delays.
struct Fate {
    Result result = Result::Draw;
    std::uint32_t moves = 0;
};

// Works backwards from the ends, in time linear in the arrows. What is never reached is a draw. `backwards` is
// the graph reversed.
[[nodiscard]] std::vector<Fate> solveBackwards(const Digraph& backwards, Convention convention, const Job& job);

// Returns a result as the other player sees it.
[[nodiscard]] constexpr Result reversed(Result result) {
    if (result == Result::Draw) {
        return result;
    }
    return result == Result::Win ? Result::Loss : Result::Win;
}

}  // namespace nimscope
