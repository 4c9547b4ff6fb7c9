#pragma once

#include <cstddef>
#include <iterator>

#include "value.h"

// Part of the installed interface. budget.h has the rules on threads and exceptions.
namespace nimscope::cgt {

class Game;

// Who wins with best play: one player whoever starts, the player to move, or the other one. Draw means that it is a
// draw for one starter or both.
enum class Outcome : char { Left = 'L', Right = 'R', Next = 'N', Previous = 'P', Draw = 'D' };

// One player's legal move in one position, which it keeps alive.
class NIMSCOPE_API Move {
public:
    // Copies serve as moves, so that no Move is ever empty.
    Move(const Move&) = default;
    Move& operator=(const Move&) = default;

    [[nodiscard]] Player player() const;
    // The index of the term that it changes.
    [[nodiscard]] std::size_t term() const;
    // As in the command line's JSON, such as "take 2 from 0". It does not name the term.
    [[nodiscard]] std::string text() const;

private:
    friend struct detail::Access;
    struct Data;

    explicit Move(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

    std::shared_ptr<const Data> data_;
};

// Some of one player's moves, in order. They are counted and indexed without being listed, as a heap may have
// 10^18.
class NIMSCOPE_API Moves {
public:
    // It is valid until its Moves is assigned to or destroyed.
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = Move;
        using difference_type = std::int64_t;
        using pointer = void;
        using reference = Move;

        Iterator() = default;

        Move operator*() const { return moves_->at(index_); }
        Iterator& operator++() { return *this = {moves_, index_ + 1}; }
        Iterator operator++(int) { return {moves_, index_++}; }
        bool operator==(const Iterator& other) const { return index_ == other.index_; }
        bool operator!=(const Iterator& other) const { return index_ != other.index_; }

    private:
        friend class Moves;

        Iterator(const Moves* moves, std::uint64_t index) : moves_(moves), index_(index) {}

        const Moves* moves_ = nullptr;
        std::uint64_t index_ = 0;
    };

    // No moves.
    Moves() = default;

    [[nodiscard]] bool empty() const;
    // In decimal, because it may pass 2^64.
    [[nodiscard]] std::string count() const;
    // The same as a number. It throws std::length_error if that does not fit.
    [[nodiscard]] std::uint64_t size() const;
    [[nodiscard]] Move at(std::uint64_t index) const;
    // The same for an index in decimal.
    [[nodiscard]] Move at(std::string_view index) const;

    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const;

private:
    friend struct detail::Access;
    struct Data;

    std::shared_ptr<const Data> data_;
};

// A sum of games under normal or misère play, such as nim(3,5) + domineering(2x3) - 1/2. It does not say whose turn
// it is.
class NIMSCOPE_API Position {
public:
    // The sum of no games.
    Position() = default;
    // A value as a game of its own, with the moves of its canonical form.
    explicit Position(const Value& value, const Budget& budget = {});

    // Reads the notation.
    [[nodiscard]] static Position read(std::string_view text, const Budget& budget = {});
    // The same, where the text may name these games too. Each hides any built-in game of its name.
    [[nodiscard]] static Position read(std::string_view text, const std::vector<Game>& games,
                                       const Budget& budget = {});
    [[nodiscard]] std::string text() const;

    // The terms are those of text(). Each keeps the ending of the sum.
    [[nodiscard]] std::size_t termCount() const;
    [[nodiscard]] Position term(std::size_t index) const;

    [[nodiscard]] bool isMisere() const;
    // The same games, where who cannot move wins.
    [[nodiscard]] Position misere() const;
    // The same games, where who cannot move loses.
    [[nodiscard]] Position normal() const;

    [[nodiscard]] Moves moves(Player player, const Budget& budget = {}) const;
    // Returns the position after a move, which must come from this position or an equal one.
    [[nodiscard]] Position play(const Move& move) const;

    // These four may be far quicker than the value.
    [[nodiscard]] Outcome outcome(const Budget& budget = {}) const;
    // Returns nothing for a draw.
    [[nodiscard]] std::optional<Player> winner(Player first, const Budget& budget = {}) const;
    // Where play may repeat, this is one that leads towards the end. It is empty unless `first` wins by a move:
    // under misère play, a player without one has won already.
    [[nodiscard]] std::optional<Move> winningMove(Player first, const Budget& budget = {}) const;
    [[nodiscard]] Moves winningMoves(Player first, const Budget& budget = {}) const;

    // It has none under misère play, with a score, or where play may repeat. Then value() throws.
    [[nodiscard]] bool hasValue() const;
    [[nodiscard]] Value value(const Budget& budget = {}) const;

private:
    friend struct detail::Access;
    struct Data;

    std::shared_ptr<const Data> data_;
};

// The players swap roles.
[[nodiscard]] NIMSCOPE_API Position operator-(const Position& position);
// A sum is under misère play if either side is.
[[nodiscard]] NIMSCOPE_API Position operator+(const Position& a, const Position& b);
[[nodiscard]] NIMSCOPE_API Position operator-(const Position& a, const Position& b);
inline Position& operator+=(Position& a, const Position& b) { return a = a + b; }
inline Position& operator-=(Position& a, const Position& b) { return a = a - b; }

// Equal positions have the same terms in the same order, and the same ending. Unequal ones may have equal values.
[[nodiscard]] NIMSCOPE_API bool operator==(const Position& a, const Position& b);
[[nodiscard]] inline bool operator!=(const Position& a, const Position& b) { return !(a == b); }
// Equal moves are the same move by the same player, in equal positions.
[[nodiscard]] NIMSCOPE_API bool operator==(const Move& a, const Move& b);
[[nodiscard]] inline bool operator!=(const Move& a, const Move& b) { return !(a == b); }

NIMSCOPE_API std::ostream& operator<<(std::ostream& stream, const Position& position);
NIMSCOPE_API std::ostream& operator<<(std::ostream& stream, const Move& move);
// Its letter.
NIMSCOPE_API std::ostream& operator<<(std::ostream& stream, Outcome outcome);

}  // namespace nimscope::cgt
