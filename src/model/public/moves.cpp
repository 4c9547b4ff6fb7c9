// Move and Moves, which position.h declares.
#include <fmt/format.h>

#include <ostream>

#include "model/notation/notation.h"
#include "model/public/access.h"
#include "model/support/unicode.h"

namespace nimscope::cgt {
namespace {

constexpr std::uint64_t largestSize = std::numeric_limits<std::uint64_t>::max();

MoveCount countOf(const auto& data) { return data ? data->moves.count() : 0; }

std::invalid_argument noSuchMove(std::string_view index, MoveCount count) {
    return std::invalid_argument(
        fmt::format("there is no move with index \"{}\": their count is {}", excerpt(index, 48), toDecimal(count)));
}

Move moveAt(const auto& data, MoveCount index) {
    if (index >= countOf(data)) {
        throw noSuchMove(toDecimal(index), countOf(data));
    }
    return underBudget(
        {}, [&](const Job& /*job*/) { return Access::outer(data->position, data->player, data->moves.at(index)); });
}

}  // namespace

Move Access::outer(const nimscope::Position& position, Player player, const SumMove& move) {
    return Move(std::make_shared<const Move::Data>(Move::Data{position, player, move}));
}

Moves Access::outer(const nimscope::Position& position, Player player, SumMoveSet moves) {
    Moves outer;
    outer.data_ = std::make_shared<const Moves::Data>(Moves::Data{position, player, std::move(moves)});
    return outer;
}

Player Move::player() const { return data_->player; }

std::size_t Move::term() const { return data_->position.termOf(cellOf(data_->move)); }

std::string Move::text() const {
    return underBudget({}, [&](const Job& /*job*/) { return spell(data_->position, data_->move); });
}

bool operator==(const Move& a, const Move& b) {
    const auto& first = Access::inner(a);
    const auto& second = Access::inner(b);
    return first.player == second.player && first.move == second.move && first.position == second.position;
}

std::ostream& operator<<(std::ostream& stream, const Move& move) { return stream << move.text(); }

bool Moves::empty() const { return countOf(data_) == 0; }

std::string Moves::count() const { return toDecimal(countOf(data_)); }

std::uint64_t Moves::size() const {
    if (countOf(data_) > largestSize) {
        throw std::length_error(fmt::format("{} moves are too many for size(); count() gives any number", count()));
    }
    return static_cast<std::uint64_t>(countOf(data_));
}

Move Moves::at(std::uint64_t index) const { return moveAt(data_, index); }

Move Moves::at(std::string_view index) const {
    // No count has more digits, and so many cannot overflow.
    constexpr std::size_t mostDigits = 38;
    if (index.empty() || index.size() > mostDigits || index.find_first_not_of("0123456789") != index.npos) {
        throw noSuchMove(index, countOf(data_));
    }
    MoveCount number = 0;
    for (const char digit : index) {
        number = (number * 10) + (digit - '0');
    }
    return moveAt(data_, number);
}

// No loop lives to see 2^64 moves, so it does not matter where a longer one would end.
Moves::Iterator Moves::end() const {
    return {this, static_cast<std::uint64_t>(std::min<MoveCount>(countOf(data_), largestSize))};
}

}  // namespace nimscope::cgt
