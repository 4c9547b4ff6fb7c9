#pragma once

#include <array>

#include "model/forms/thermograph.h"
#include "model/game/position.h"

namespace nimscope {

// Its forms are left as the games have them, so that one can be taken out again.
[[nodiscard]] Value valueOf(const Position& position, const Job& job = {});
[[nodiscard]] std::partial_ordering compare(const Position& a, const Position& b, const Job& job = {});
[[nodiscard]] SumMoveSet legalMoves(const Position& position, Player player, const Job& job = {});
// `value` must be the position's.
[[nodiscard]] SumMoveSet winningMoves(const Position& position, const Value& value, Player player,
                                      const Job& job = {});

[[nodiscard]] bool isLegal(const Position& position, Player player, const SumMove& move, const Job& job = {});

// For a move that is not legal, in a cell that exists.
[[nodiscard]] Message whyIllegal(const Position& position, Player player, const SumMove& move);

// What a move adds to the value of the position.
[[nodiscard]] Value valueChange(const Position& position, const SumMove& move);
// What a bag, heap or token adds to the value of the position. In a row, what one stone or head adds.
[[nodiscard]] Value cellValue(const Position& position, CellRef cell);

// All that is known about one position. It is immutable, and may be shared between threads.
class Analysis {
public:
    explicit Analysis(Position position, const Job& job = {});

    [[nodiscard]] const Position& position() const { return position_; }
    // Settled.
    [[nodiscard]] const Value& value() const { return value_; }
    // brief(value()), which is slow enough on a million bags to be worth keeping.
    [[nodiscard]] const Message& briefValue() const { return briefValue_; }
    [[nodiscard]] Outcome outcome() const { return outcome_; }
    [[nodiscard]] const Thermograph& thermograph() const { return thermograph_; }
    [[nodiscard]] const SumMoveSet& winning(Player player) const {
        return winning_[static_cast<std::size_t>(player)];
    }
    [[nodiscard]] const SumMoveSet& legal(Player player) const { return legal_[static_cast<std::size_t>(player)]; }
    [[nodiscard]] Value valueAfter(const SumMove& move) const { return terms_ + valueChange(position_, move); }

private:
    Position position_;
    Value terms_;
    Value value_;
    Outcome outcome_ = Outcome::Previous;
    Thermograph thermograph_;
    Message briefValue_;
    std::array<SumMoveSet, 2> winning_;
    std::array<SumMoveSet, 2> legal_;
};

// Who wins, in words.
[[nodiscard]] Message verdict(Outcome outcome);
[[nodiscard]] Message nameOf(Player player);

}  // namespace nimscope
