#include "model/solve/exhaustive/exhaustive.h"

#include "model/solve/exhaustive/play_graph.h"

namespace nimscope {
namespace {

// Returns what each node's play adds to Left's lead. A node is done once all that follow it are.
std::vector<Wide> pointsAhead(const PlayGraph& play, const Job& job) {
    const Digraph& graph = play.graph;
    const Digraph backwards = graph.reversed();
    std::vector<std::size_t> waiting(graph.size());
    std::vector<Digraph::Node> ready;
    for (Digraph::Node node = 0; node < graph.size(); ++node) {
        waiting[node] = graph.from(node).size();
        if (waiting[node] == 0) {
            ready.push_back(node);
        }
    }
    std::vector<Wide> ahead(graph.size());
    for (std::size_t next = 0; next < ready.size(); ++next) {
        job.step(next, graph.size());
        const Digraph::Node node = ready[next];
        const int favour = direction(play.movers[node]);
        std::size_t arrow = graph.firstArrowOf(node);
        for (const Digraph::Node target : graph.from(node)) {
            const Wide points = play.gains[arrow] + ahead[target];
            ahead[node] = arrow++ == graph.firstArrowOf(node) || points * favour > ahead[node] * favour
                              ? points
                              : ahead[node];
        }
        for (const Digraph::Node source : backwards.from(node)) {
            if (--waiting[source] == 0) {
                ready.push_back(source);
            }
        }
    }
    if (ready.size() < graph.size()) {
        throw badInput(phrase("Solver", "play can go on for ever here, so there is no final score"));
    }
    return ahead;
}

void rateByScore(const Position& position, const PlayGraph& play, Verdict& verdict, RatedMoves& rated,
                 const Job& job) {
    const std::vector<Wide> ahead = pointsAhead(play, job);
    Wide lead = 0;
    for (const Component& game : position.components()) {
        const auto* scored = game.ruleset->as<Scored>();
        lead += scored != nullptr ? scored->lead(*game.state) * (game.negated ? -1 : 1) : 0;
    }
    verdict.scores.emplace();
    for (const Player player : bothPlayers) {
        const std::size_t side = indexOf(player);
        const Digraph::Node root = play.roots[side];
        (*verdict.scores)[side] = lead + ahead[root];
        verdict.results[side] = resultOf(lead + ahead[root], player);
        for (std::size_t index = 0; index < play.rootMoves[side].size(); ++index) {
            const Wide score =
                lead + play.gains[play.graph.firstArrowOf(root) + index] + ahead[play.graph.from(root)[index]];
            rated.moves[side].push_back({play.rootMoves[side][index], resultOf(score, player), {}, score});
        }
    }
}

void rateByLastMove(const Position& position, const PlayGraph& play, Verdict& verdict, RatedMoves& rated,
                    const Job& job) {
    const std::vector<Fate> fates = solveBackwards(play.graph.reversed(), position.convention(), job);
    const auto movesOf = [](Fate fate, std::uint64_t more) {
        return fate.result == Result::Draw ? std::nullopt : std::optional(fate.moves + more);
    };
    for (std::size_t side = 0; side < 2; ++side) {
        const Digraph::Node root = play.roots[side];
        verdict.results[side] = fates[root].result;
        verdict.movesToEnd[side] = movesOf(fates[root], 0);
        for (std::size_t index = 0; index < play.rootMoves[side].size(); ++index) {
            const Fate reply = fates[play.graph.from(root)[index]];
            rated.moves[side].push_back({play.rootMoves[side][index], reversed(reply.result), movesOf(reply, 1)});
        }
    }
}

class ExhaustiveSolver final : public RatingSolver {
public:
    [[nodiscard]] Verdict judge(const Position& position, const Job& job) const override {
        return judgeExhaustively(position, limits::searchedStates, job);
    }
};

}  // namespace

Verdict judgeExhaustively(const Position& position, std::size_t mostNodes, const Job& job) {
    const JobScope scope(job);
    const PlayGraph play = playGraphOf(position, mostNodes);
    Verdict verdict;
    const auto rated = std::make_shared<RatedMoves>();
    rated->positions = play.graph.size();
    (position.hasScore() ? rateByScore : rateByLastMove)(position, play, verdict, *rated, job);
    verdict.workings = rated;
    return verdict;
}

const Solver& exhaustiveSolver() {
    static const ExhaustiveSolver solver;
    return solver;
}

}  // namespace nimscope
