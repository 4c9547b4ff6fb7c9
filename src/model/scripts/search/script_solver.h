#pragma once

#include "model/scripts/search/cycle_search.h"
#include "model/scripts/search/number_search.h"
#include "model/scripts/search/value_search.h"
#include "model/scripts/search/winner_search.h"

namespace nimscope {

// Answers questions about a script's states, each by the search that suits it, and remembers all that it finds.
// One thread at a time may use it.
class ScriptSolver : Pinned {
public:
    using Parts = std::span<const Items>;  // a sum of states

    ScriptSolver(const Script& script, Items parameters, const Job& job)
        : graph_(script, std::move(parameters), job) {}

    [[nodiscard]] const Signature& signature() const { return graph_.signature(); }
    [[nodiscard]] std::size_t bytes() const;

    // While it exists the solver may be used, within one budget. Each function throws Error at a mistake in the
    // script, a cycle that it does not allow, or the end of the budget.
    class Search : Pinned {
    public:
        Search(ScriptSolver& solver, const Job& job, std::optional<Allowance> allowance = {});
        ~Search();

        [[nodiscard]] ScriptRunner& runner() { return graph_.runner(); }
        // Throws if the job is cancelled or out of time.
        void checkTime() const { watch_.check(0); }

        // These two are for a game that has values. See ValueSearch.
        [[nodiscard]] Value valueOf(ItemsView state) { return solver_.values_.valueOf(graph_.nodeOf(state)); }
        [[nodiscard]] std::variant<Value, StateFailure> attempt(ItemsView state) {
            return solver_.values_.attempt(graph_.nodeOf(state));
        }
        // How it ends for the player to move. The moves are counted only where play may repeat.
        [[nodiscard]] Fate fateOf(Parts parts, Player player, Convention convention);
        // See NumberSearch.
        [[nodiscard]] Item numberOf(Parts parts, Player player) {
            return solver_.numbers_.numberOf(graph_.nodeOf(parts), player);
        }

        struct Play {
            Result result;
            std::optional<std::vector<Items>> option;  // one that wins, or else draws
        };
        // Lists no more options than it must. Returns nothing for a game in which that is no help: one with cycles
        // or a score, or with values and splits.
        [[nodiscard]] std::optional<Play> quickPlayOf(ItemsView state, Player player, Convention convention);
        // Whether all that can follow has at most so many moves.
        [[nodiscard]] bool hasFewMoves(Parts parts, std::size_t most);

    private:
        ScriptSolver& solver_;
        ScriptGraph& graph_;
        Sandbox::Watch watch_;
    };

private:
    ScriptGraph graph_;
    ValueSearch values_{graph_};
    NumberSearch numbers_{graph_};
    // By the convention.
    std::array<WinnerSearch, 2> winners_{WinnerSearch(graph_, Convention::Normal),
                                         WinnerSearch(graph_, Convention::Misere)};
    std::array<CycleSearch, 2> cycles_{CycleSearch(graph_, Convention::Normal),
                                       CycleSearch(graph_, Convention::Misere)};
};

}  // namespace nimscope
