#include "support/iteration.h"

#include <algorithm>

#include "model/core/edits.h"
#include "model/notation/notation.h"
#include "support/minimax.h"

namespace nimscope::test {
namespace {

Wide leadIn(const Position& position) {
    Wide lead = 0;
    for (const Component& game : position.components()) {
        if (const auto* scored = game.ruleset->as<Scored>()) {
            lead += scored->lead(*game.state) * (game.negated ? -1 : 1);
        }
    }
    return lead;
}

}  // namespace

Iteration::Iteration(const Position& start) {
    add(start, Player::Left);
    add(start, Player::Right);
    for (std::size_t next = 0; next < nodes_.size();) {  // it grows meanwhile
        const std::size_t index = next++;
        for (const SumMove& move : Minimax::moves(nodes_[index].position, nodes_[index].mover)) {
            const std::size_t option = add(afterMove(nodes_[index].position, move), opponent(nodes_[index].mover));
            nodes_[index].options.push_back(option);
        }
    }
    bool changed = true;
    for (Count round = 0; changed; ++round) {
        changed = false;
        for (Node& node : nodes_) {
            if (!node.round && decide(node, round)) {
                node.round = round;
                changed = true;
            }
        }
    }
}

std::size_t Iteration::add(const Position& position, Player mover) {
    const auto [entry, fresh] = numbers_.emplace(std::pair(toText(position), mover), nodes_.size());
    if (fresh) {
        nodes_.push_back({position, mover});
    }
    return entry->second;
}

const Iteration::Node& Iteration::nodeOf(const Position& position, Player mover) const {
    return nodes_[numbers_.at({toText(position), mover})];
}

bool Iteration::decide(Node& node, Count round) const {
    const auto isKnown = [&](std::size_t option) { return nodes_[option].round.value_or(round) < round; };
    const bool allKnown = std::ranges::all_of(node.options, isKnown);
    if (nodes_.front().position.hasScore()) {
        const auto favour = [&](std::size_t option) { return nodes_[option].score * direction(node.mover); };
        node.score =
            node.options.empty() ? leadIn(node.position) : nodes_[std::ranges::max(node.options, {}, favour)].score;
        node.result = node.score * direction(node.mover) > 0 ? Result::Win : Result::Loss;
        node.result = node.score == 0 ? Result::Draw : node.result;
        return allKnown;
    }
    const bool wins = node.options.empty() ? node.position.convention() == Convention::Misere
                                           : std::ranges::any_of(node.options, [&](std::size_t option) {
                                                 return isKnown(option) && nodes_[option].result == Result::Loss;
                                             });
    if (wins || allKnown) {
        node.result = wins ? Result::Win : Result::Loss;
    }
    return wins || allKnown;
}

std::vector<SumMove> Iteration::movesWith(Result result, Player mover) const {
    const Result reply = std::array{Result::Loss, Result::Win, Result::Draw}[static_cast<std::size_t>(result)];
    std::vector<SumMove> moves = Minimax::moves(nodes_.front().position, mover);
    std::erase_if(moves, [&](const SumMove& move) {
        return resultOf(afterMove(nodes_.front().position, move), opponent(mover)) != reply;
    });
    return moves;
}

}  // namespace nimscope::test
