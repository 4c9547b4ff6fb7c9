#pragma once

#include <functional>

#include "position.h"

// Part of the installed interface. budget.h has the rules on threads and exceptions.
namespace nimscope::cgt {

// A state of a game of your own: a heap, a few counts, or the squares of a board. The notation writes it as
// name(3,-1,4).
using State = std::vector<std::int64_t>;

// Takes the options of one state from a game's function. It lasts for that call, and is for one thread. Each option
// is a move, in the order given. Its name, if it has one, is what Move::text() returns.
class NIMSCOPE_API Options {
public:
    Options(const Options&) = delete;
    Options& operator=(const Options&) = delete;

    // Both throw if the budget is spent or the call is cancelled. Let that pass.
    void add(const State& after, std::string_view name = {});
    // A move that leaves a sum of states, each of which is then played by itself. There may be any number, or none.
    void split(const std::vector<State>& parts, std::string_view name = {});

private:
    friend struct detail::Access;
    struct Data;

    explicit Options(Data& data) : data_(data) {}

    Data& data_;
};

// A game of your own, made from a function that gives the options of a state.
//
// The function must give the same options whenever it is asked about the same state, and must be safe to call from
// several threads at once. Whatever it throws reaches your call into the library unchanged. Play must end: where a
// state can follow itself, a question about who wins or about a value throws std::invalid_argument.
//
// The game's copies, and the positions that hold it, keep the function alive and share the values found so far.
class NIMSCOPE_API Game {
public:
    // A name has small letters a to z, digits and _, and starts with a letter.
    [[nodiscard]] static Game partizan(std::string_view name,
                                       std::function<void(const State&, Player, Options&)> optionsOf);
    // Both players have the same moves.
    [[nodiscard]] static Game impartial(std::string_view name,
                                        std::function<void(const State&, Options&)> optionsOf);

    // Copies serve as moves, so that no Game is ever empty.
    Game(const Game&) = default;
    Game& operator=(const Game&) = default;

    // One state as a position, under normal play.
    [[nodiscard]] Position position(const State& state) const;
    // The inverse, for either ending. It is empty unless the position is one term of this game, with no minus sign.
    [[nodiscard]] std::optional<State> stateOf(const Position& position) const;

private:
    friend struct detail::Access;
    struct Data;

    explicit Game(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

    std::shared_ptr<const Data> data_;
};

// A game equals its copies, and no other.
[[nodiscard]] NIMSCOPE_API bool operator==(const Game& a, const Game& b);
[[nodiscard]] inline bool operator!=(const Game& a, const Game& b) { return !(a == b); }

}  // namespace nimscope::cgt
