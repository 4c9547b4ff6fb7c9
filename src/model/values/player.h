#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace nimscope {

// Left is Alice and Right is Bob. Positive values favour Left.
enum class Player : std::uint8_t { Left, Right };

[[nodiscard]] constexpr Player opponent(Player player) {
    return player == Player::Left ? Player::Right : Player::Left;
}

inline constexpr std::array bothPlayers{Player::Left, Player::Right};

[[nodiscard]] constexpr std::size_t indexOf(Player player) { return static_cast<std::size_t>(player); }

// +1 for Left, -1 for Right.
[[nodiscard]] constexpr int direction(Player player) { return player == Player::Left ? 1 : -1; }

// Who wins with best play.
enum class Outcome : std::uint8_t { Left, Right, Next, Previous, Draw };

// The outcome must not be a draw.
[[nodiscard]] constexpr Player winner(Outcome outcome, Player mover) {
    if (outcome == Outcome::Left || outcome == Outcome::Right) {
        return outcome == Outcome::Left ? Player::Left : Player::Right;
    }
    return outcome == Outcome::Next ? mover : opponent(mover);
}

}  // namespace nimscope
