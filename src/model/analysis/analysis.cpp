#include "model/analysis/analysis.h"

#include "model/support/job_scope.h"
#include "model/text/value_text.h"
#include "model/values/simplest.h"

namespace nimscope {
namespace {

// One game answers for its own time. A sum of many must also answer for all of them.
void stepThrough(const Position& position, std::size_t index, const Job& job) {
    job.step(index, position.components().size());
    if (index % 256 == 255) {
        JobScope::checkTime();
    }
}

}  // namespace

Value valueOf(const Position& position, const Job& job) {
    const std::size_t components = position.components().size();
    const JobScope scope(job);
    ValueSum sum;
    for (std::size_t index = 0; index < components; ++index) {
        stepThrough(position, index, job);
        const Component& component = position[index];
        Value value = component.signedValue(component.ruleset->value(*component.state, job));
        if (components == 1) {
            return value;
        }
        if (!value.isComputed()) {
            throw Error(Error::Kind::Limit, needsUncomputedNimber());
        }
        sum.add(std::move(value));
    }
    return std::move(sum).total(job);
}

std::partial_ordering compare(const Position& a, const Position& b, const Job& job) {
    const JobScope scope(job);
    const Value first = valueOf(a, job);
    const Value second = valueOf(b, job);
    if (!(first.isComputed() && second.isComputed()) && !first.isNumber() && !second.isNumber() && a != b) {
        throw Error(Error::Kind::Limit, needsUncomputedNimber());
    }
    return first <=> second;
}

SumMoveSet legalMoves(const Position& position, Player player, const Job& job) {
    SumMoveSet moves;
    for (std::size_t index = 0; index < position.components().size(); ++index) {
        stepThrough(position, index, job);
        const Component& component = position[index];
        moves.append(index, component.ruleset->legalMoves(component.state, component.roleOf(player), job));
    }
    return moves;
}

SumMoveSet winningMoves(const Position& position, const Value& value, Player player, const Job& job) {
    const JobScope scope(job);
    SumMoveSet moves;
    if (winner(value.outcome(), player) != player) {
        return moves;
    }
    // To win in -G + rest is to win in G - rest as the other player.
    const auto withNegative = [](const Value& sum) { return std::array{sum, -sum}; };
    const auto movesIn = [&](const Component& component, const std::array<Value, 2>& sums) {
        return component.ruleset->winningMoves(component.state, component.roleOf(player),
                                               sums[component.negated ? 1 : 0], job);
    };
    const std::array exact = withNegative(value);
    // A long number would cost its length in each of many games. A move that wins with less also wins with more,
    // so where two short numbers on either side of it give as many moves as each other, those are its moves too.
    std::vector<std::array<Value, 2>> around;
    if (const auto neighbours = shortNeighbours(value.number, 8); neighbours && position.components().size() > 16) {
        for (const Number& number : *neighbours) {
            around.push_back(withNegative({number, value.nimber, value.ups, value.forms}));
        }
    }
    for (std::size_t index = 0; index < position.components().size(); ++index) {
        stepThrough(position, index, job);
        MoveSet found = movesIn(position[index], around.empty() ? exact : around[0]);
        if (!around.empty() && found.count() != movesIn(position[index], around[1]).count()) {
            job.report(index, position.components().size());
            JobScope::checkTime();
            found = movesIn(position[index], exact);
        }
        moves.append(index, std::move(found));
    }
    return moves;
}

bool isLegal(const Position& position, Player player, const SumMove& move, const Job& job) {
    if (!position.contains(cellOf(move))) {
        return false;
    }
    const Component& component = position[move.component];
    return component.ruleset->legalMoves(component.state, component.roleOf(player), job)
        .indexOf(move.move)
        .has_value();
}

Message whyIllegal(const Position& position, Player player, const SumMove& move) {
    const Component& component = position[move.component];
    if (component.shape() == Shape::Heaps && cutOf(move.move).part > 0) {
        const auto [taken, part] = cutOf(move.move);
        if (Wide{taken} + (Wide{part} * 2) > component.count(move.move.cell)) {
            return phrase("Illegal", "A split must leave two heaps, and there are only %1 counters.")
                .with(component.count(move.move.cell));
        }
    } else if (component.shape() == Shape::Bags || component.shape() == Shape::Heaps) {
        const Count there =
            move.move.a < countsPerCell(component.shape()) ? component.count(move.move.cell, move.move.a) : 0;
        if (there == 0) {
            return phrase("Illegal", "There is nothing to take there.");
        }
        if (move.move.b == 0 || move.move.b > there) {
            return phrase("Illegal", "A move takes at least 1, and there are only %1.").with(there);
        }
    }
    return component.ruleset->whyIllegal(*component.state, component.roleOf(player), move.move, nameOf(player));
}

Value valueChange(const Position& position, const SumMove& move) {
    const Component& component = position[move.component];
    return component.signedValue(component.ruleset->valueChange(*component.state, move.move));
}

Value cellValue(const Position& position, CellRef cell) {
    const Component& component = position[cell.component];
    return component.signedValue(component.ruleset->cellValue(*component.state, cell.cell));
}

Analysis::Analysis(Position position, const Job& job) : position_(std::move(position)) {
    const JobScope scope(job);
    terms_ = valueOf(position_, job);
    value_ = terms_.settled();
    outcome_ = value_.outcome();
    briefValue_ = brief(value_);
    thermograph_ = thermographOf(value_);
    legal_[0] = legalMoves(position_, Player::Left, job);
    legal_[1] = position_.impartial() ? legal_[0] : legalMoves(position_, Player::Right, job);
    winning_[0] = winningMoves(position_, terms_, Player::Left, job);
    winning_[1] = position_.impartial() ? winning_[0] : winningMoves(position_, terms_, Player::Right, job);
}

Message verdict(Outcome outcome) {
    switch (outcome) {
        case Outcome::Left:
            return phrase("Verdict", "Alice (Left) wins, whoever starts");
        case Outcome::Right:
            return phrase("Verdict", "Bob (Right) wins, whoever starts");
        case Outcome::Next:
            return phrase("Verdict", "The player to move wins");
        case Outcome::Previous:
            break;
    }
    return phrase("Verdict", "The player to move loses");
}

Message nameOf(Player player) {
    return player == Player::Left ? phrase("Verdict", "Alice") : phrase("Verdict", "Bob");
}

}  // namespace nimscope
