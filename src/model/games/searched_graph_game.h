#pragma once

#include "model/boards/graph/graph_builder.h"
#include "model/solve/graphs/graph_values.h"

namespace nimscope {

// The base of a game on a graph whose values take a search.
class SearchedGraphGame : public SearchedRuleset {
public:
    // It fills in the description's board, genre and example.
    SearchedGraphGame(Description description, const Graph::Setup& setup, std::string_view example);

    [[nodiscard]] bool isQuick(StateView state) const override;

protected:
    [[nodiscard]] const Graph& kind() const { return static_cast<const Graph&>(board()); }
    // Returns a connected graph with the vertices a, b, c, ..., whose handles are 0, 1, 2, ...
    [[nodiscard]] GraphBuilder randomGraph(Random& random, unsigned vertices) const;
};

// Col and Snort, in which a move gives a vertex the mover's colour. A state holds only what may still be coloured,
// and a vertex's owner is the one player who may colour it.
class ColouringGame : public SearchedGraphGame {
public:
    ColouringGame(Description description, graphs::Barred barred, std::string_view example);

    void forEachMove(StateView state, Player player, const MoveVisitor& visit) const override;
    void play(State& state, const Move& move) const override;
    [[nodiscard]] Message describe(StateView state, const Move& move, std::size_t number) const override;
    [[nodiscard]] std::string spell(StateView state, const Move& move) const override;
    [[nodiscard]] State randomState(Random& random, unsigned size) const override;
    [[nodiscard]] Message whyIllegal(const Attempt& tried) const override;

protected:
    [[nodiscard]] Evaluation evaluate(StateView state, const Job& job) const override;

private:
    graphs::Barred barred_;
};

}  // namespace nimscope
