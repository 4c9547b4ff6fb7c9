#include "model/scripts/search/cycle_search.h"

#include <tsl/robin_map.h>

#include <queue>

#include "model/values/form_table.h"

namespace nimscope {
namespace {

using Fates = std::vector<std::optional<Fate>>;

// Spreads the wins and losses that are there, nearest first. What it does not reach stays as it is.
Fates spread(const Digraph& moves, const Digraph& backwards, Fates fates) {
    using Turn = std::pair<std::uint32_t, Digraph::Node>;
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> ready;
    std::vector<std::size_t> waiting(moves.size());
    for (Digraph::Node turn = 0; turn < moves.size(); ++turn) {
        waiting[turn] = moves.from(turn).size();
        if (fates[turn] && fates[turn]->result != Result::Draw && fates[turn]->moves != CycleSearch::endless) {
            ready.emplace(fates[turn]->moves, turn);
        }
    }
    for (std::size_t steps = 0; !ready.empty(); ++steps) {
        const auto [length, turn] = ready.top();
        ready.pop();
        if (steps % 65536 == 65535) {
            JobScope::check();
        }
        for (const Digraph::Node before : backwards.from(turn)) {
            if (!fates[before] && (fates[turn]->result == Result::Loss || --waiting[before] == 0)) {
                fates[before] = {reversed(fates[turn]->result), length + 1};
                ready.emplace(length + 1, before);
            }
        }
    }
    return fates;
}

}  // namespace

std::optional<Fate> CycleSearch::knownFate(Node node, Player player) {
    if (const Fate fate = fates_[graph_.sideOf(player)][node]; fate.moves != unseen.moves) {
        return fate;
    }
    const std::optional<Result> ending = graph_.endingAt(node, player);
    return ending ? std::optional(Fate{*ending, 0}) : std::nullopt;
}

CycleSearch::Region CycleSearch::explore(Node root, Player player) {
    Region region;
    tsl::robin_map<std::uint64_t, Digraph::Node, WordHash> numbers;
    const auto numberOf = [&](Node node, Player mover) {
        const auto [entry, fresh] = numbers.try_emplace((std::uint64_t{node} << 1U) | graph_.sideOf(mover),
                                                        static_cast<Digraph::Node>(region.turns.size()));
        if (fresh) {
            region.turns.emplace_back(node, mover);
        }
        return entry->second;
    };
    graph_.line.clear();
    numberOf(root, player);
    for (std::size_t turn = 0; turn < region.turns.size(); ++turn) {
        const Node node = region.turns[turn].first;
        const Player mover = region.turns[turn].second;
        std::optional<Fate> end = knownFate(node, mover);
        const std::size_t arrows = region.moves.arrows();
        if (!end) {
            graph_.forEachOption(node, mover, [&](Node option, const ScriptGraph::Offer& /*offer*/) {
                region.moves.addArrow(numberOf(option, opponent(mover)));
                exploring_ = (12 * region.moves.arrows()) + (120 * region.turns.size());
                graph_.noteGrowth();
                return true;
            });
        }
        if (!end && region.moves.arrows() == arrows) {
            end = {convention_ == Convention::Misere ? Result::Win : Result::Loss, 0};
        }
        region.moves.endNode();
        region.ends.push_back(end);
    }
    return region;
}

Fate CycleSearch::fateOf(Node root, Player player) {
    if (const std::optional<Fate> known = knownFate(root, player)) {
        return *known;
    }
    Region region = explore(root, player);
    const Digraph backwards = region.moves.reversed();
    const Fates decided = spread(region.moves, backwards, region.ends);
    // If endless play is one player's, the other must force even a draw, just as a win is forced.
    const std::optional<Player> favoured = graph_.signature().winnerOfEndless;
    const auto favouredWins = [&](std::size_t turn) {
        return region.turns[turn].second == favoured ? Result::Win : Result::Loss;
    };
    Fates forced;
    if (favoured) {
        for (std::size_t turn = 0; turn < region.ends.size(); ++turn) {
            if (std::optional<Fate>& end = region.ends[turn]; end && end->result == Result::Draw) {
                end->result = reversed(favouredWins(turn));
            }
        }
        forced = spread(region.moves, backwards, region.ends);
    }
    for (std::size_t turn = 0; turn < decided.size(); ++turn) {
        Fate fate{Result::Draw, endless};
        if (favoured) {
            const bool held = forced[turn] && forced[turn]->result != favouredWins(turn);
            fate = held ? Fate{Result::Draw, forced[turn]->moves} : Fate{favouredWins(turn), endless};
        }
        fates_[graph_.sideOf(region.turns[turn].second)].set(region.turns[turn].first,
                                                             decided[turn].value_or(fate));
    }
    exploring_ = 0;
    return fates_[graph_.sideOf(player)][root];
}

}  // namespace nimscope
