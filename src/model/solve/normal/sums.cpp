#include "model/solve/normal/sums.h"

#include "model/values/simplest.h"

namespace nimscope {
namespace {

class NormalSolver final : public Solver {
public:
    [[nodiscard]] Verdict judge(const Position& position, const Job& job) const override {
        Value value = valueOf(position, job);
        const auto resultOf = [outcome = value.outcome()](Player first) {
            return winner(outcome, first) == first ? Result::Win : Result::Loss;
        };
        return {{resultOf(Player::Left), resultOf(Player::Right)}, std::move(value)};
    }

    [[nodiscard]] SumMoveSet winningMoves(const Position& position, const Verdict& verdict, Player player,
                                          const Job& job) const override {
        SumMoveSet moves;
        const Value& value = *verdict.value;
        // To win in -G + rest is to win in G - rest as the other player.
        const auto withNegative = [](const Value& sum) { return std::array{sum, -sum}; };
        const auto movesIn = [&](const Component& component, const std::array<Value, 2>& sums) {
            return normal::winningMoves(*component.ruleset, component.state, component.roleOf(player),
                                        sums[component.negated ? 1 : 0], job);
        };
        const std::array exact = withNegative(value);
        // A long number would cost its length in each of many games. A move that wins with less also wins with
        // more, so where two short numbers on either side of it give as many moves as each other, those are its
        // moves too.
        std::vector<std::array<Value, 2>> around;
        if (const auto neighbours = shortNeighbours(value.number, 8);
            neighbours && position.components().size() > 16) {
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
};

}  // namespace

const Solver& normalSolver() {
    static const NormalSolver solver;
    return solver;
}

Value valueOf(const Position& position, const Job& job) {
    const std::size_t components = position.components().size();
    const JobScope scope(job);
    ValueSum sum;
    for (std::size_t index = 0; index < components; ++index) {
        stepThrough(position, index, job);
        const Component& component = position[index];
        Value value = component.signedValue(normal::value(*component.ruleset, *component.state, job));
        if (components == 1) {
            return value;
        }
        if (!value.isComputed()) {
            throw pastLimit(needsUncomputedNimber());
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
        throw pastLimit(needsUncomputedNimber());
    }
    return first <=> second;
}

Value valueChange(const Position& position, const SumMove& move) {
    const Component& component = position[move.component];
    return component.signedValue(normal::valueChange(*component.ruleset, *component.state, move.move));
}

Value cellValue(const Position& position, CellRef cell) {
    const Component& component = position[cell.component];
    return component.signedValue(normal::cellValue(*component.ruleset, *component.state, cell.cell));
}

}  // namespace nimscope
