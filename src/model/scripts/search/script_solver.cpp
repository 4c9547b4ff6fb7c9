#include "model/scripts/search/script_solver.h"

#include <set>

namespace nimscope {

std::size_t ScriptSolver::bytes() const {
    return graph_.bytes() + values_.bytes() + numbers_.bytes() + winners_[0].bytes() + winners_[1].bytes() +
           cycles_[0].bytes() + cycles_[1].bytes();
}

ScriptSolver::Search::Search(ScriptSolver& solver, const Job& job, std::optional<Allowance> allowance)
    : solver_(solver),
      graph_(solver.graph_),
      watch_(graph_.runner().sandbox(), job, [this] { return graph_.whereabouts(); }, allowance) {
    graph_.line.clear();
    graph_.checkMemory = [this, most = job.budget().bytes() / 2] {
        if (solver_.bytes() > most) {
            throw watch_.outOfMemory(runner().sandbox().line());
        }
    };
}

ScriptSolver::Search::~Search() {
    solver_.values_.forgetFailures();
    // A survey asks many small questions, each in a search of its own, and those can share their stacks.
    constexpr std::size_t littleMemory = 1U << 22U;
    if (graph_.line.empty() && solver_.bytes() < littleMemory) {
        return;
    }
    solver_.values_.tidy();
    solver_.numbers_.tidy();
    std::ranges::for_each(solver_.winners_, &WinnerSearch::tidy);
    std::ranges::for_each(solver_.cycles_, &CycleSearch::tidy);
    graph_.line = std::vector<ScriptGraph::Node>();
}

Fate ScriptSolver::Search::fateOf(Parts parts, Player player, Convention convention) {
    const Signature& signature = graph_.signature();
    const auto ending = static_cast<std::size_t>(convention);
    if (signature.cycles) {
        return solver_.cycles_[ending].fateOf(graph_.nodeOf(parts), player);
    }
    const bool addsUp = convention == Convention::Normal && signature.hasValues();
    if (!addsUp || (parts.size() == 1 && !graph_.hasSplit())) {
        if (const std::optional<Result> result = solver_.winners_[ending].resultOf(graph_.nodeOf(parts), player)) {
            return {*result, CycleSearch::endless};
        }
    }
    Value sum;
    for (const Items& part : parts) {
        sum = sum + valueOf(part);
    }
    return {winner(sum.outcome(), player) == player ? Result::Win : Result::Loss, CycleSearch::endless};
}

std::optional<ScriptSolver::Search::Play> ScriptSolver::Search::quickPlayOf(ItemsView state, Player player,
                                                                            Convention convention) {
    if (graph_.signature().cycles || graph_.signature().scored) {
        return std::nullopt;
    }
    const auto found =
        solver_.winners_[static_cast<std::size_t>(convention)].bestPlayOf(graph_.nodeOf(state), player);
    if (!found) {
        return std::nullopt;
    }
    Play play{found->first, {}};
    if (found->second) {
        play.option = graph_.partsOf(*found->second);
    }
    return play;
}

bool ScriptSolver::Search::hasFewMoves(Parts parts, std::size_t most) {
    std::vector<ScriptGraph::Node> waiting{graph_.nodeOf(parts)};
    std::set<ScriptGraph::Node> met;
    std::size_t moves = 0;
    const auto visit = [&](ScriptGraph::Node option, const ScriptGraph::Offer& /*offer*/) {
        if (met.insert(option).second) {
            waiting.push_back(option);
        }
        return ++moves <= most;
    };
    while (!waiting.empty()) {
        const ScriptGraph::Node node = waiting.back();
        waiting.pop_back();
        for (const Player player : std::span(bothPlayers).first(graph_.signature().sameMoves ? 1 : 2)) {
            if (!graph_.forEachOption(node, player, visit)) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace nimscope
