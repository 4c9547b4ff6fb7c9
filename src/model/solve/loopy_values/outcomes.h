#pragma once

#include <map>

#include "model/solve/exhaustive/digraph.h"
#include "model/values/loopy/loopy_game.h"

namespace nimscope::loopy {

// Who wins each position of a loopy game when an ordinary value is added to it, however large that value is.
//
// The results for all the positions, with one value, make a *column*. It follows from the columns of the value's
// options. Along a run of ever larger numbers, nimbers or ups, columns change in one direction only, so they soon
// repeat, and the rest of the run is skipped.
class Outcomes {
public:
    // The numbers that are good enough for a player: those on their side of `at`, and `at` itself if `inclusive`.
    // Without `at`, it is all numbers if `inclusive`, and else none.
    struct Threshold {
        std::optional<Number> at;
        bool inclusive = false;
    };

    // The game must be expanded.
    explicit Outcomes(Game game);

    // Returns the fate of each turn. Its `moves` are those in the loopy game, until the winner moves in `rest`.
    [[nodiscard]] std::vector<Fate> fatesWith(const Value& rest);
    [[nodiscard]] static std::size_t turnOf(Id node, Player mover) {
        return (2 * std::size_t{node}) + indexOf(mover);
    }
    // Returns the result for a player who has just moved to the whole game plus `rest`.
    [[nodiscard]] Result afterLeaving(Player player, const Value& rest);
    // With any nimber from this on in the place of the one in `rest`, the results are the same.
    [[nodiscard]] std::uint64_t remoteNimber(const Value& rest);
    // Finds the numbers with which, in the place of the one in `rest`, afterLeaving() is `wanted` or better. `rest`
    // must have no forms.
    [[nodiscard]] Threshold threshold(Player player, const Value& rest, Result wanted);

private:
    // For each turn: 0 if the mover loses, 1 for a draw, 2 for a win. *Exits* have the same shape, and hold the
    // best that the mover can get by a move in the ordinary value.
    using Column = std::vector<std::uint8_t>;
    struct WalkEnd {
        const Column* column;
        int heading;
        std::optional<Number> bound;  // the column holds for all numbers that way, up to but not with this one
    };

    [[nodiscard]] Column noExits() const { return Column(backwards_.size()); }
    [[nodiscard]] std::vector<Fate> solve(const Column& exits) const;
    [[nodiscard]] Column columnFrom(const Column& exits) const;
    WalkEnd walk(const std::function<int(const Number&, const Column&)>& steer);
    const Column& columnOf(const Number& number);
    [[nodiscard]] Column columnOf(const Column& number, std::int64_t ups, std::uint64_t nimber) const;
    // Also returns the least nimber that has these exits.
    [[nodiscard]] std::pair<Column, std::uint64_t> nimberExits(const Column& number, std::uint64_t nimber) const;
    [[nodiscard]] Column exitsOf(const Column& number, std::int64_t ups, std::uint64_t nimber) const;
    Column exitsOf(const Form& form);
    Column exitsOf(const Value& value);
    Outcomes& withFormsOf(const Value& rest);

    Game game_;
    Digraph backwards_;  // between turns
    std::map<Number, Column> numbers_;
    // The last that withFormsOf() made.
    Value forms_;
    std::unique_ptr<Outcomes> withForms_;
};

}  // namespace nimscope::loopy
