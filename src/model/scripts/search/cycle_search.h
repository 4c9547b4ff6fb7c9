#pragma once

#include "model/scripts/search/script_graph.h"
#include "model/solve/exhaustive/digraph.h"

namespace nimscope {

// Solves a scripted game whose play may repeat: it lists all that can follow a node, and works backwards.
class CycleSearch {
public:
    using Node = ScriptGraph::Node;
    // The moves of a Fate whose best play need not end.
    static constexpr std::uint32_t endless = UINT32_MAX;

    CycleSearch(ScriptGraph& graph, Convention convention) : graph_(graph), convention_(convention) {}

    [[nodiscard]] Fate fateOf(Node root, Player player);
    void tidy() { exploring_ = 0; }
    [[nodiscard]] std::size_t bytes() const { return fates_[0].bytes() + fates_[1].bytes() + exploring_; }

private:
    static constexpr Fate unseen{Result::Draw, endless - 1};

    // What can follow a node, as far as the ends of play and the nodes that are solved already.
    struct Region {
        std::vector<std::pair<Node, Player>> turns;
        std::vector<std::optional<Fate>> ends;
        Digraph moves;
    };

    [[nodiscard]] Region explore(Node root, Player player);
    [[nodiscard]] std::optional<Fate> knownFate(Node node, Player player);

    ScriptGraph& graph_;
    Convention convention_;
    std::array<ByState<Fate>, 2> fates_{ByState(unseen), ByState(unseen)};
    std::size_t exploring_ = 0;  // bytes
};

}  // namespace nimscope
