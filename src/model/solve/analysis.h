#pragma once

#include <array>
#include <set>

#include "model/solve/normal/sums.h"
#include "model/values/thermograph.h"

namespace nimscope {

// Returns who wins, under the position's own convention.
[[nodiscard]] Verdict judge(const Position& position, const Job& job = {});
// Throws Error for positions that their endings give no order. Inside a JobScope it may wait for their values.
[[nodiscard]] std::partial_ordering compareAny(const Position& a, const Position& b, const Job& job = {});
[[nodiscard]] SumMoveSet legalMoves(const Position& position, Player player, const Job& job = {});
[[nodiscard]] bool isLegal(const Position& position, Player player, const SumMove& move, const Job& job = {});
// The move must be one that is not legal, in a cell that exists.
[[nodiscard]] Message whyIllegal(const Position& position, Player player, const SumMove& move);

// What the search for the outcome has shown about one starter.
struct Proved {
    std::optional<Result> result;
    std::set<SumMove> winning;
    MoveCount tried = 0;  // of the legal moves, from the first on
};

// All that is known about one position. It is immutable, and may be shared between threads.
class Analysis {
public:
    explicit Analysis(Position position, const Job& job = {});
    // One that is not whole: it has no value, and may lack results and winning moves. See proofs.h.
    Analysis(Position position, std::array<SumMoveSet, 2> legal, std::array<Proved, 2> proved);
    // One that has a theorem's result for either starter and nothing else, as the moves are too many to number.
    Analysis(Position position, Result result);

    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] bool isWhole() const { return !proved_; }
    // If not, legal() is empty though there are moves, and untried() is only a lower bound.
    [[nodiscard]] bool numbersMoves() const { return numbersMoves_; }
    [[nodiscard]] bool hasNoMove(Player player) const { return numbersMoves_ && legal(player).count() == 0; }
    // Only for one that is not whole.
    [[nodiscard]] const std::array<Proved, 2>& proved() const { return proved_.value(); }
    // Returns nothing while it is not known.
    [[nodiscard]] std::optional<Result> result(Player first) const {
        return proved_ ? (*proved_)[indexOf(first)].result : verdict_.results[indexOf(first)];
    }
    [[nodiscard]] bool knowsOutcome() const { return result(Player::Left) && result(Player::Right); }
    // Returns how many legal moves are known neither to win nor to lose.
    [[nodiscard]] MoveCount untried(Player player) const { return untried_[indexOf(player)]; }
    // It holds only for a starter whose result() is known.
    [[nodiscard]] const Verdict& verdict() const { return verdict_; }
    [[nodiscard]] Outcome outcome() const { return verdict_.outcome(); }
    // Returns "value 3/4", or the verdict's summary, which may be empty.
    [[nodiscard]] Message worth() const;
    // Returns the value in the notation, if there is one and it is not too long.
    [[nodiscard]] std::optional<std::string> valueText() const;
    // The next three, and valueAfter(), are only for a whole analysis of a position that hasValues(). This returns
    // the verdict's value, settled.
    [[nodiscard]] const Value& value() const { return value_; }
    // Returns brief(value()), which is slow enough on a million bags to be worth keeping.
    [[nodiscard]] const Message& briefValue() const { return briefValue_; }
    [[nodiscard]] const Thermograph& thermograph() const { return thermograph_; }
    [[nodiscard]] const SumMoveSet& winning(Player player) const { return winning_[indexOf(player)]; }
    // Empty unless the verdict is a draw if that player starts.
    [[nodiscard]] const SumMoveSet& drawing(Player player) const { return drawing_[indexOf(player)]; }
    // Returns the moves that keep the verdict: the winning ones, or else the drawing ones.
    [[nodiscard]] const SumMoveSet& sound(Player player) const {
        return winning(player).count() > 0 ? winning(player) : drawing(player);
    }
    // See Solver::bestMoves().
    [[nodiscard]] const SumMoveSet& best(Player player) const { return best_[indexOf(player)]; }
    [[nodiscard]] const SumMoveSet& legal(Player player) const { return legal_[indexOf(player)]; }
    [[nodiscard]] Value valueAfter(const SumMove& move) const {
        return *verdict_.value + valueChange(position_, move);
    }

private:
    Position position_;
    Verdict verdict_;
    Value value_;
    Thermograph thermograph_;
    Message briefValue_;
    std::array<SumMoveSet, 2> winning_;
    std::array<SumMoveSet, 2> drawing_;
    std::array<SumMoveSet, 2> best_;
    std::array<SumMoveSet, 2> legal_;
    std::optional<std::array<Proved, 2>> proved_;
    std::array<MoveCount, 2> untried_{};
    bool numbersMoves_ = true;
};

}  // namespace nimscope
