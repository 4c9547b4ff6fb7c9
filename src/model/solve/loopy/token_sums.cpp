#include "model/solve/loopy/token_sums.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "model/solve/exhaustive/exhaustive.h"
#include "model/solve/normal/values.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

using Token = std::pair<std::size_t, std::size_t>;

bool hasTokens(const Component& game) { return game.ruleset->description().cycles; }

Digraph digraphOf(GraphState state) {
    return Digraph::of(state.vertices(), [state](const auto& add) {
        for (std::size_t edge = 0; edge < state.edges(); ++edge) {
            add(state.edge(edge).from, state.edge(edge).to);
        }
    });
}

std::vector<Digraph::Node> targetsOf(const Digraph& graph, std::size_t vertex) {
    std::vector<Digraph::Node> targets(graph.from(vertex).begin(), graph.from(vertex).end());
    std::ranges::sort(targets);
    return targets;
}

// Returns the vertex of the token, if there is nothing else to move.
std::optional<std::size_t> loneTokenOf(const Position& position) {
    if (position.components().size() > 1) {
        return std::nullopt;
    }
    const GraphState state(*position[0].state);
    const std::vector<std::size_t> occupied = state.occupied();
    return occupied.size() == 1 && state.tokensOn(occupied[0]) == 1 ? std::optional(occupied[0]) : std::nullopt;
}

// With one token, the graph is the game's own graph.
void rateLoneToken(std::size_t token, const Digraph& graph, std::span<const Fate> fates, Verdict& verdict,
                   RatedMoves& rated) {
    const auto movesOf = [](Fate fate, std::uint64_t more) {
        return fate.result == Result::Draw ? std::nullopt : std::optional(fate.moves + more);
    };
    verdict.results.fill(fates[token].result);
    verdict.movesToEnd.fill(movesOf(fates[token], 0));
    for (const Digraph::Node target : targetsOf(graph, token)) {
        rated.moves[0].push_back(
            {{0, sliding(token, target)}, reversed(fates[target].result), movesOf(fates[target], 1)});
    }
    rated.moves[1] = rated.moves[0];
    rated.positions = graph.size();
}

void addGame(const Component& game, std::size_t index, TokenWorkings& sum, const Job& job) {
    if (!hasTokens(game)) {
        const Value value = normal::value(*game.ruleset, *game.state, job);
        if (!value.isComputed()) {
            throw pastLimit(needsUncomputedNimber());
        }
        sum.finite = sum.finite + value.nimber;
        return;
    }
    const GraphState state(*game.state);
    const Arena& arena = sum.arenas.try_emplace(index, state, job).first->second;
    for (const std::size_t vertex : state.occupied()) {
        if (arena.sg.values[vertex] != GeneralisedSg::infinite) {
            sum.finite.size ^= state.tokensOn(vertex) % 2 * arena.sg.values[vertex];
        } else {
            sum.infinite.insert(sum.infinite.end(),
                                std::min<std::size_t>(state.tokensOn(vertex), 3 - sum.infinite.size()),
                                {index, vertex});
        }
    }
}

// For the player to move. One token without a value wins if it can move to the nim-sum of all the rest.
Result resultOf(const TokenWorkings& sum, Nimber finite, const std::vector<Token>& infinite) {
    if (infinite.empty()) {
        return finite.size == 0 ? Result::Loss : Result::Win;
    }
    const Arena& arena = sum.arenas.at(infinite[0].first);
    const auto isWanted = [&](Digraph::Node target) {
        return arena.sg.values[target] != GeneralisedSg::infinite && arena.sg.values[target] == finite.size;
    };
    return infinite.size() == 1 && std::ranges::any_of(arena.graph.from(infinite[0].second), isWanted)
               ? Result::Win
               : Result::Draw;
}

Result resultAfter(const TokenWorkings& sum, std::size_t component, std::size_t from, std::size_t to) {
    const std::span<const std::uint32_t> values = sum.arenas.at(component).sg.values;
    Nimber finite = sum.finite;
    std::vector<Token> infinite = sum.infinite;
    if (values[from] != GeneralisedSg::infinite) {
        finite.size ^= values[from];
    } else {
        const auto moved = std::ranges::find(infinite, Token(component, from));
        infinite.erase(moved == infinite.end() ? infinite.begin() : moved);
    }
    if (values[to] != GeneralisedSg::infinite) {
        finite.size ^= values[to];
    } else {
        infinite.emplace_back(component, to);
    }
    return resultOf(sum, finite, infinite);
}

void rateTokens(const Position& position, TokenWorkings& sum, const Job& job) {
    for (const auto& [component, arena] : sum.arenas) {
        for (const std::size_t from : GraphState(*position[component].state).occupied()) {
            for (const Digraph::Node to : targetsOf(arena.graph, from)) {
                job.step(sum.moves[0].size(), arena.graph.arrows());
                sum.moves[0].push_back(
                    {{component, sliding(from, to)}, reversed(resultAfter(sum, component, from, to))});
            }
        }
    }
    sum.moves[1] = sum.moves[0];
}

// Values say who wins, but not how soon. Returns nothing unless the sum is small enough to look at all of it.
std::optional<Verdict> judgeIfSmall(const Position& position, const Job& job) {
    constexpr std::size_t mostNodes = 20'000;
    const bool small =
        position.weight() <= 200 && std::ranges::all_of(position.components(), [&](const Component& game) {
            return hasTokens(game) || game.ruleset->legalMoves(game.state, Player::Left, job).count() <= 50;
        });
    try {
        return small ? std::optional(judgeExhaustively(position, mostNodes, job)) : std::nullopt;
    } catch (const Error& error) {
        if (error.kind() != Error::Kind::Limit) {
            throw;
        }
        return std::nullopt;
    }
}

void describeValue(const TokenWorkings& sum, Verdict& verdict) {
    if (sum.infinite.empty()) {
        verdict.loopyValue = toText(Value{{}, sum.finite});
        verdict.summary = phrase("Caption", "value %1").with(math(*verdict.loopyValue));
        return;
    }
    std::vector<std::uint64_t> reached;
    if (const auto& [component, vertex] = sum.infinite[0]; sum.infinite.size() == 1) {
        for (const std::uint32_t value :
             valuesReached(sum.arenas.at(component).graph, sum.arenas.at(component).sg, vertex)) {
            reached.push_back(value ^ sum.finite.size);
        }
    }
    std::ranges::sort(reached);
    verdict.summary =
        phrase("Caption", "SG %1")
            .with(userText(reached.empty() || reached.size() > 12 ? "∞"
                                                                  : fmt::format("∞({})", fmt::join(reached, ","))));
}

class TokenSolver final : public RatingSolver {
public:
    [[nodiscard]] Verdict judge(const Position& position, const Job& job) const override {
        const std::optional<std::size_t> lone = loneTokenOf(position);
        const auto sum = std::make_shared<TokenWorkings>();
        Verdict verdict;
        sum->ratesAllGames = true;
        if (position.convention() == Convention::Misere) {
            if (!lone) {
                return exhaustiveSolver().judge(position, job);
            }
            const Digraph graph = digraphOf(GraphState(*position[0].state));
            rateLoneToken(*lone, graph, solveBackwards(graph, graph.reversed(), Convention::Misere, job), verdict,
                          *sum);
            verdict.workings = sum;
            return verdict;
        }
        for (std::size_t index = 0; index < position.components().size(); ++index) {
            stepThrough(position, index, job);
            addGame(position[index], index, *sum, job);
        }
        if (lone) {
            const Arena& arena = sum->arenas.at(0);
            rateLoneToken(*lone, arena.graph,
                          solveBackwards(arena.graph, arena.backwards, position.convention(), job), verdict, *sum);
        } else if (const std::optional<Verdict> small = judgeIfSmall(position, job)) {
            verdict = *small;
            sum->moves = dynamic_cast<const RatedMoves&>(*small->workings).moves;
        } else {
            sum->ratesAllGames = false;
            verdict.results.fill(resultOf(*sum, sum->finite, sum->infinite));
            rateTokens(position, *sum, job);
        }
        describeValue(*sum, verdict);
        verdict.workings = sum;
        return verdict;
    }

    [[nodiscard]] SumMoveSet winningMoves(const Position& position, const Verdict& verdict, Player player,
                                          const Job& job) const override {
        const TokenWorkings* sum = bySgValues(verdict);
        const SumMoveSet slides = RatingSolver::winningMoves(position, verdict, player, job);
        return sum == nullptr ? slides : withOtherGames(position, slides, [&](const Component& game) {
            return sum->infinite.empty() ? changingBy(game, sum->finite, job) : MoveSet();
        });
    }

    // A move in another game loses only if it leaves a nim-sum that the one token without a value can move to.
    [[nodiscard]] SumMoveSet drawingMoves(const Position& position, const Verdict& verdict, Player player,
                                          const Job& job) const override {
        const TokenWorkings* sum = bySgValues(verdict);
        const SumMoveSet slides = RatingSolver::drawingMoves(position, verdict, player, job);
        return sum == nullptr ? slides : withOtherGames(position, slides, [&](const Component& game) {
            const Arena& arena = sum->arenas.at(sum->infinite[0].first);
            std::vector<MoveSet> losing;
            for (const std::uint32_t value : sum->infinite.size() == 1
                                                 ? valuesReached(arena.graph, arena.sg, sum->infinite[0].second)
                                                 : std::vector<std::uint32_t>()) {
                losing.push_back(changingBy(game, sum->finite + Nimber{value}, job));
            }
            return MoveSet::select(game.ruleset->legalMoves(game.state, player, job), std::move(losing), true, job);
        });
    }

    // A move in a game that must end is progress. So is the slide that goes furthest back in the order of the
    // labels.
    [[nodiscard]] SumMoveSet bestMoves(const Position& position, const Verdict& verdict, Player player,
                                       const Job& job) const override {
        const TokenWorkings* sum = bySgValues(verdict);
        if (sum == nullptr) {
            return RatingSolver::bestMoves(position, verdict, player, job);
        }
        if (verdict.results[0] != Result::Win) {
            return {};
        }
        SumMoveSet elsewhere = withOtherGames(position, {}, [&](const Component& game) {
            return sum->infinite.empty() ? changingBy(game, sum->finite, job) : MoveSet();
        });
        return elsewhere.count() > 0 ? elsewhere : setOf(position, std::array{furthestBack(*sum)});
    }

private:
    // Null if every move has been rated.
    static const TokenWorkings* bySgValues(const Verdict& verdict) {
        const auto* sum = dynamic_cast<const TokenWorkings*>(verdict.workings.get());
        return sum != nullptr && !sum->ratesAllGames ? sum : nullptr;
    }

    static MoveSet changingBy(const Component& game, Nimber change, const Job& job) {
        return normal::winningMoves(*game.ruleset, game.state, Player::Left, {{}, change}, job);
    }

    static SumMoveSet withOtherGames(const Position& position, const SumMoveSet& slides,
                                     const std::function<MoveSet(const Component&)>& movesIn) {
        SumMoveSet moves;
        for (std::size_t index = 0; index < position.components().size(); ++index) {
            std::vector<Move> own;
            std::ranges::transform(slides.allIn({index, 0}), std::back_inserter(own), &SumMove::move);
            moves.append(index, hasTokens(position[index]) ? MoveSet::fromList(1, std::move(own))
                                                           : movesIn(position[index]));
        }
        return moves;
    }

    static SumMove furthestBack(const TokenWorkings& sum) {
        std::map<std::size_t, std::vector<std::int64_t>> places;
        for (const auto& [component, arena] : sum.arenas) {
            std::vector<std::int64_t>& place = places[component] = std::vector<std::int64_t>(arena.graph.size());
            for (std::size_t index = 0; index < arena.sg.order.size(); ++index) {
                place[arena.sg.order[index]] = static_cast<std::int64_t>(index);
            }
        }
        return std::ranges::min(sum.moves[0], {},
                                [&](const RatedMove& rated) {
                                    const std::vector<std::int64_t>& place = places[rated.move.component];
                                    return std::pair(
                                        rated.result != Result::Win,
                                        place[slideTo(rated.move.move)] - place[slideFrom(rated.move.move)]);
                                })
            .move;
    }
};

}  // namespace

Arena::Arena(GraphState state, const Job& job)
    : graph(digraphOf(state)), backwards(graph.reversed()), sg(generalisedSg(graph, backwards, job)) {}

std::string Arena::labelOf(std::size_t vertex) const {
    if (sg.values[vertex] != GeneralisedSg::infinite) {
        return std::to_string(sg.values[vertex]);
    }
    const std::vector<std::uint32_t> reached = valuesReached(graph, sg, vertex);
    return reached.empty() ? "∞" : fmt::format("∞({})", fmt::join(reached, ","));
}

bool isTokenSum(const Position& position) {
    return position.mayRepeat() && position.impartial() && !position.hasScore() &&
           std::ranges::all_of(position.rulesets(), [](const SharedRuleset& game) {
               return !game->description().cycles || dynamic_cast<const Graph*>(&game->board()) != nullptr;
           });
}

const Solver& tokenSolver() {
    static const TokenSolver solver;
    return solver;
}

}  // namespace nimscope
