#include "model/solve/loopy_values/parts.h"

#include <algorithm>

#include "model/boards/loop/loop.h"
#include "model/solve/normal/sums.h"

namespace nimscope::loopy {
namespace {

std::vector<Move> sortedMoves(const Ruleset& rules, StateView state, Player player) {
    std::vector<Move> moves = listMoves(rules, state, player);
    std::ranges::sort(moves);
    return moves;
}

Game graphFromMoves(const Ruleset& rules, const State& start) {
    // Each move copies the state, so a large state is allowed fewer of them.
    constexpr std::size_t mostCopied = 20'000'000;
    std::map<State, Id> ids{{start, 0}};
    std::vector<const State*> met{&ids.begin()->first};
    std::size_t copied = 0;
    Game game;
    while (game.size() < met.size()) {
        JobScope::checkMemory(met.size() * start.size() * sizeof(Count));
        const State& state = *met[game.size()];
        Game::Node& node = game.nodes.emplace_back();
        for (const Player player : bothPlayers) {
            for (const Move& move : sortedMoves(rules, state, player)) {
                copied += std::max(state.size(), mostCopied / (mostPositions * movesPerPosition));
                if (met.size() > mostPositions || copied > mostCopied) {
                    throw tooLarge(mostPositions);
                }
                State option = state;
                rules.play(option, move);
                const auto [entry, fresh] = ids.emplace(std::move(option), static_cast<Id>(met.size()));
                if (fresh) {
                    met.push_back(&entry->first);
                }
                node.options[indexOf(player)].push_back(entry->second);
            }
        }
    }
    return game;
}

Game graphOf(const Component& component) {
    Game game = dynamic_cast<const Loop*>(&component.board()) != nullptr
                    ? expanded(Loop::decode(*component.state))
                    : graphFromMoves(*component.ruleset, *component.state);
    return component.negated ? negative(std::move(game)) : game;
}

}  // namespace

Parts partsOf(const Position& position, const Job& job) {
    Parts parts;
    std::vector<Component> finite;
    std::size_t positions = 0;
    for (std::size_t index = 0; index < position.components().size(); ++index) {
        stepThrough(position, index, job);
        const Component& component = position[index];
        if (!component.ruleset->description().cycles) {
            finite.push_back(component);
            continue;
        }
        positions += parts.loops.emplace_back(graphOf(component)).size();
        if (positions > mostPositions) {
            throw tooLarge(mostPositions);
        }
        for (const Player player : bothPlayers) {
            for (const Move& move : sortedMoves(*component.ruleset, *component.state, component.roleOf(player))) {
                parts.moves[indexOf(player)].push_back({index, move});
            }
        }
    }
    parts.rest = valueOf(Position(std::move(finite)), job);
    if (!parts.rest.isComputed()) {
        throw pastLimit(needsUncomputedNimber());
    }
    return parts;
}

}  // namespace nimscope::loopy
