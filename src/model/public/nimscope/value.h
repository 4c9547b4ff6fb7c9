#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "budget.h"

// Part of the installed interface. budget.h has the rules on threads and exceptions.
namespace nimscope::cgt {

// Positive values favour Left.
enum class Player { Left, Right };

[[nodiscard]] constexpr Player opponent(Player player) {
    return player == Player::Left ? Player::Right : Player::Left;
}

// Two values are confused if whoever starts wins their difference.
enum class Order { Less, Equal, Greater, Confused };

// The exact value of a game that must end, under normal play: 3/4, *2, ^ or {2|-1/2}.
class NIMSCOPE_API Value {
public:
    // Zero.
    Value() = default;
    // An integer is a value, so `value > 0` works. A double is not one.
    template <typename Integer, std::enable_if_t<std::is_integral_v<Integer> && !std::is_same_v<Integer, bool> &&
                                                     !std::is_same_v<Integer, char> && sizeof(Integer) <= 8,
                                                 int> = 0>
    Value(Integer integer)
        : Value(whole(
              static_cast<std::conditional_t<std::is_signed_v<Integer>, std::int64_t, std::uint64_t>>(integer))) {}

    // Reads the notation. A game such as domineering(2x2) stands for its value.
    [[nodiscard]] static Value read(std::string_view text, const Budget& budget = {});
    // *size, the value of a Nim heap.
    [[nodiscard]] static Value nimber(std::uint64_t size);
    // {left | right}
    [[nodiscard]] static Value fromOptions(const std::vector<Value>& left, const std::vector<Value>& right,
                                           const Budget& budget = {});

    // The canonical form, which read() turns back into this value.
    [[nodiscard]] std::string text(const Budget& budget = {}) const;
    // Those of the canonical form.
    [[nodiscard]] std::vector<Value> options(Player player, const Budget& budget = {}) const;
    [[nodiscard]] Order compare(const Value& other, const Budget& budget = {}) const;

    [[nodiscard]] bool isNumber(const Budget& budget = {}) const;
    // The n of *n, which is an impartial game's SG value. Zero is *0.
    [[nodiscard]] std::optional<std::uint64_t> asNimber(const Budget& budget = {}) const;

    // Each of these three is a number. An integer has temperature -1, and m/2^k has -1/2^k.
    [[nodiscard]] Value stop(Player first, const Budget& budget = {}) const;
    [[nodiscard]] Value mean(const Budget& budget = {}) const;
    [[nodiscard]] Value temperature(const Budget& budget = {}) const;

private:
    friend struct detail::Access;
    struct Data;

    [[nodiscard]] static Value whole(std::int64_t integer);
    [[nodiscard]] static Value whole(std::uint64_t integer);

    std::shared_ptr<const Data> data_;
};

[[nodiscard]] NIMSCOPE_API Value operator-(const Value& value);
[[nodiscard]] NIMSCOPE_API Value operator+(const Value& a, const Value& b);
[[nodiscard]] NIMSCOPE_API Value operator-(const Value& a, const Value& b);
inline Value& operator+=(Value& a, const Value& b) { return a = a + b; }
inline Value& operator-=(Value& a, const Value& b) { return a = a - b; }

// The order is partial: of these, only != holds between confused values. So it cannot serve std::sort or std::map.
[[nodiscard]] inline bool operator==(const Value& a, const Value& b) { return a.compare(b) == Order::Equal; }
[[nodiscard]] inline bool operator!=(const Value& a, const Value& b) { return !(a == b); }
[[nodiscard]] inline bool operator<(const Value& a, const Value& b) { return a.compare(b) == Order::Less; }
[[nodiscard]] inline bool operator>(const Value& a, const Value& b) { return b < a; }
[[nodiscard]] inline bool operator<=(const Value& a, const Value& b) {
    const Order order = a.compare(b);
    return order == Order::Less || order == Order::Equal;
}
[[nodiscard]] inline bool operator>=(const Value& a, const Value& b) { return b <= a; }

NIMSCOPE_API std::ostream& operator<<(std::ostream& stream, const Value& value);
// "Left" or "Right".
NIMSCOPE_API std::ostream& operator<<(std::ostream& stream, Player player);
// "<", "=", ">" or "||".
NIMSCOPE_API std::ostream& operator<<(std::ostream& stream, Order order);

}  // namespace nimscope::cgt
