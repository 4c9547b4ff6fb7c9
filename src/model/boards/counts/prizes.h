#pragma once

#include "model/boards/counts/counts.h"
#include "model/values/player.h"

namespace nimscope {

// A row of coins, each worth so many points. One that has been taken stays in its place, with its owner.
class Prizes final : public Counts {
public:
    Prizes()
        : Counts({.name = phrase("Notation", "coin %1"),
                  .width = 1,
                  .nameInRow = phrase("Notation", "coin %1 of row %2"),
                  .firstInRow = 1,
                  .fresh = 1}) {}

    void read(Scanner& scanner, State& coins) const override;
    void write(StateView coins, std::string_view lead, std::string& text) const override;
};

struct Prize {
    static constexpr unsigned ownerShift = 61;
    static_assert(limits::count < Count{1} << ownerShift);

    Count points = 0;
    std::optional<Player> owner = {};
};
[[nodiscard]] constexpr Count codeOf(Prize prize) {
    return prize.points | (prize.owner ? (1 + indexOf(*prize.owner)) << Prize::ownerShift : 0);
}
[[nodiscard]] constexpr Prize prizeOf(Count code) {
    const Count owner = code >> Prize::ownerShift;
    return {code - (owner << Prize::ownerShift),
            owner == 0 ? std::nullopt : std::optional(static_cast<Player>(owner - 1))};
}

// The move's cell is the coin.
[[nodiscard]] constexpr Move taking(std::size_t coin, Player taker) { return {coin, {indexOf(taker)}}; }
[[nodiscard]] constexpr Player takerOf(const Move& move) { return static_cast<Player>(move.places[0]); }

}  // namespace nimscope
