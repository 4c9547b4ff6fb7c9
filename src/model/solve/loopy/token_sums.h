#pragma once

#include "model/boards/graph/graph.h"
#include "model/solve/exhaustive/rated_moves.h"
#include "model/solve/loopy/generalised_sg.h"

// Impartial sums in which all cycles are those of tokens that slide on a graph.
namespace nimscope {

// A graph of tokens, with the value of each vertex.
struct Arena {
    Arena(GraphState state, const Job& job);

    // Returns "2", or "∞(0,1)" for a vertex that has no value, but moves to those.
    [[nodiscard]] std::string labelOf(std::size_t vertex) const;

    Digraph graph;
    Digraph backwards;
    GeneralisedSg sg;
};

struct TokenWorkings final : RatedMoves {
    std::map<std::size_t, Arena> arenas;  // by component
    Nimber finite;                        // the nim-sum of all that has a value
    // The tokens that have none, as a component and a vertex. More than three make no difference, and are left out.
    std::vector<std::pair<std::size_t, std::size_t>> infinite;
    bool ratesAllGames = false;  // and not only those of tokens
};

[[nodiscard]] bool isTokenSum(const Position& position);
// For such a sum. Its verdicts have TokenWorkings under normal play.
[[nodiscard]] const Solver& tokenSolver();

}  // namespace nimscope
