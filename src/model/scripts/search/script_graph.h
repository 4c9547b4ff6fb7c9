#pragma once

#include <algorithm>

#include "model/scripts/script_runner.h"
#include "model/scripts/search/state_index.h"

namespace nimscope {

// A script's game as numbered nodes and the moves between them, which all of its searches share. A node is a state,
// or a sum of several. One thread at a time may use it, under a Watch.
class ScriptGraph final : private ScriptRunner::Taker {
public:
    using Node = StateIndex::Id;
    using Offer = ScriptRunner::Offer;
    // It returns whether to go on.
    using Visitor = std::function<bool(Node option, const Offer& offer)>;

    ScriptGraph(const Script& script, Items parameters, const Job& job);

    [[nodiscard]] ScriptRunner& runner() { return runner_; }
    [[nodiscard]] const Signature& signature() const { return runner_.signature(); }
    [[nodiscard]] Node nodeOf(ItemsView state) { return index_.idOf(state); }
    [[nodiscard]] Node nodeOf(std::span<const Items> parts);
    [[nodiscard]] std::vector<Items> partsOf(Node node) const;
    // The node must be one state. The view lasts until the graph is next used.
    [[nodiscard]] ItemsView stateOf(Node node);
    // Which of two tables has a node with this player to move. One serves both, if they are treated alike.
    [[nodiscard]] std::size_t sideOf(Player player) const { return symmetric_ ? 0 : indexOf(player); }

    // Visits the options after the first `skipped`, and returns false if the visitor stopped it. For
    // `backwards`, see Sandbox.
    bool forEachOption(Node node, Player player, const Visitor& visit, std::size_t skipped = 0,
                       bool backwards = false);
    [[nodiscard]] std::optional<Result> endingAt(Node node, Player player);
    // Whether any option so far has been a sum.
    [[nodiscard]] bool hasSplit() const { return hasSplit_; }

    // The line of play that a search is following, for its errors.
    std::vector<Node> line;
    [[nodiscard]] ScriptError cycleTo(Node node) const;
    [[nodiscard]] Message whereabouts() const;

    // A search calls this for each thing that it keeps. It calls `checkMemory` now and then.
    void noteGrowth() {
        if (++growth_ % 1024 == 0) {
            checkMemory();
        }
    }
    std::function<void()> checkMemory;
    [[nodiscard]] std::size_t bytes() const;

private:
    enum class Life : std::uint8_t { Unknown, Alive, Dead };

    bool take(const Offer& offer) override;
    [[nodiscard]] Node sumOf(Items& parts);
    [[nodiscard]] bool isDead(Node state);
    [[nodiscard]] std::string show(Node node) const;
    [[nodiscard]] std::string lineFrom(std::size_t first) const;

    ScriptRunner runner_;
    bool symmetric_;
    StateIndex index_;
    ByState<Life> lives_{Life::Unknown};
    bool hasSplit_ = false;
    std::size_t growth_ = 0;
    Items state_;
    // Of the listing that is under way.
    const Visitor* visit_ = nullptr;
    std::size_t skipped_ = 0;
    Items others_;  // the parts of the sum in which the move is not made
    Items sum_;
};

// When a search stops early, this has it forget the nodes that it has begun and not finished.
class LineGuard : Pinned {
public:
    LineGuard(ScriptGraph& graph, std::function<void(ScriptGraph::Node)> forget)
        : graph_(graph), forget_(std::move(forget)) {
        graph.line.clear();
    }
    ~LineGuard() { std::ranges::for_each(graph_.line, std::cref(forget_)); }

private:
    ScriptGraph& graph_;
    std::function<void(ScriptGraph::Node)> forget_;
};

}  // namespace nimscope
