#pragma once

#include <compare>
#include <cstdint>

#include "model/values/number.h"

namespace nimscope {

// Left is Alice and Right is Bob. Positive values favour Left.
enum class Player : std::uint8_t { Left, Right };

[[nodiscard]] constexpr Player opponent(Player player) {
    return player == Player::Left ? Player::Right : Player::Left;
}

// +1 for Left, -1 for Right.
[[nodiscard]] constexpr int direction(Player player) { return player == Player::Left ? 1 : -1; }

// Who wins with best play.
enum class Outcome : std::uint8_t { Left, Right, Next, Previous };

[[nodiscard]] constexpr Player winner(Outcome outcome, Player mover) {
    if (outcome == Outcome::Left || outcome == Outcome::Right) {
        return outcome == Outcome::Left ? Player::Left : Player::Right;
    }
    return outcome == Outcome::Next ? mover : opponent(mover);
}

// *n, the value of a Nim heap of n. Nimbers add by xor.
struct Nimber {
    std::uint64_t size = 0;

    friend constexpr Nimber operator+(Nimber a, Nimber b) { return {a.size ^ b.size}; }
    friend constexpr bool operator==(Nimber, Nimber) = default;
};

// Stands for a nimber that is known only not to be 0, as in a large position of Wythoff's game. It never
// takes part in a sum with another game.
inline constexpr Nimber uncomputedNimber{std::uint64_t{1} << 62U};

// number + nimber: the value of any sum of the games that Nimscope knows.
struct Value {
    Number number;
    Nimber nimber;

    [[nodiscard]] bool isNumber() const { return nimber.size == 0; }

    [[nodiscard]] bool isComputed() const { return nimber.size < uncomputedNimber.size; }

    [[nodiscard]] Outcome outcome() const {
        if (number.sign() != 0) {
            return number.sign() > 0 ? Outcome::Left : Outcome::Right;
        }
        return isNumber() ? Outcome::Previous : Outcome::Next;
    }

    [[nodiscard]] Value operator-() const { return {-number, nimber}; }
    [[nodiscard]] Value operator+(const Value& other) const {
        return {number + other.number, nimber + other.nimber};
    }
    [[nodiscard]] Value operator-(const Value& other) const { return *this + -other; }

    bool operator==(const Value&) const = default;

    // Unordered means "confused with": whoever starts wins the difference.
    std::partial_ordering operator<=>(const Value& other) const {
        const std::strong_ordering order = number <=> other.number;
        if (std::is_neq(order) || nimber == other.nimber) {
            return order;
        }
        return std::partial_ordering::unordered;
    }
};

// Whether a player who has just moved to a sum of this value goes on to win.
[[nodiscard]] inline bool winsByLeaving(Player player, const Value& sum) {
    return winner(sum.outcome(), opponent(player)) == player;
}

}  // namespace nimscope
