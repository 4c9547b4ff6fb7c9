#pragma once

#include <compare>
#include <cstdint>
#include <span>

#include "model/values/form.h"
#include "model/values/player.h"

namespace nimscope {

// *n, the value of a Nim heap of n. Nimbers add by xor.
struct Nimber {
    std::uint64_t size = 0;

    friend constexpr Nimber operator+(Nimber a, Nimber b) { return {a.size ^ b.size}; }
    friend constexpr bool operator==(Nimber, Nimber) = default;
};

// Stands for a nimber that is known only not to be 0, as in a large position of Wythoff's game. It never
// takes part in a sum with another game.
inline constexpr Nimber uncomputedNimber{std::uint64_t{1} << 62U};

// The value of a short game: number + nimber + ups·↑ + canonical forms.
//
// The parts are kept apart, and are added up only as far as a question needs. So a number of 10^18 binary
// digits never enters a form, and a form that is subtracted again costs nothing. A question about forms
// may take long, or throw Error at a limit: see JobScope.
struct Value {
    struct Term {
        SharedForm form;
        bool negated = false;
    };

    Number number;
    Nimber nimber;
    std::int64_t ups = 0;
    std::vector<Term> forms = {};

    [[nodiscard]] static Value fromOptions(std::span<const Value> left, std::span<const Value> right);

    // Whether it is held as just number + nimber. Once it is settled, that is whether it is such a value.
    [[nodiscard]] bool isPlain() const { return ups == 0 && forms.empty(); }
    [[nodiscard]] bool isNumber() const;
    [[nodiscard]] bool isComputed() const { return nimber.size < uncomputedNimber.size; }
    [[nodiscard]] Outcome outcome() const;
    // The number at which play stops if `first` starts, and each player does their best.
    [[nodiscard]] Number stop(Player first) const;
    // With any nimber from this on in the place of its own, its outcome is the same.
    [[nodiscard]] std::uint64_t remoteNimber() const;

    // The same value with at most one form, which is not negated.
    [[nodiscard]] Value settled() const;
    // The same value as one canonical form and nothing else, or with no form.
    [[nodiscard]] Value canonical() const;
    // Those of the canonical form, in the order in which they are printed.
    [[nodiscard]] std::vector<Value> options(Player player) const;

    [[nodiscard]] Value operator-() const;
    [[nodiscard]] Value operator+(const Value& other) const;
    [[nodiscard]] Value operator-(const Value& other) const { return *this + -other; }

    bool operator==(const Value& other) const;
    // Unordered means "confused with": whoever starts wins the difference.
    std::partial_ordering operator<=>(const Value& other) const;
};

// Adds many values, where adding them one by one would take quadratic time.
class ValueSum {
public:
    void add(Value value);
    [[nodiscard]] Value total(const Job& job = {}) &&;

private:
    NumberSum number_;
    Value rest_;
};

// Whether a player who has just moved to a sum of this value goes on to win.
[[nodiscard]] inline bool winsByLeaving(Player player, const Value& sum) {
    return winner(sum.outcome(), opponent(player)) == player;
}

// What decides whether a player wins by changing only a number in a sum: they must leave `lead` on
// their side of 0, or at 0 if a tie wins.
struct Margin {
    Number lead;
    bool tieWins = false;
};
[[nodiscard]] Margin marginOf(Player player, const Value& sum);

}  // namespace nimscope
