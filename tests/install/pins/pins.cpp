#include <nimscope/game.h>

#include <iostream>

using namespace nimscope::cgt;

// A state is the length of a row. A move leaves two rows, one on each side of the gap.
void knockDown(const State& row, Player player, Options& options) {
    const std::int64_t hit = player == Player::Left ? 1 : 2;
    for (std::int64_t before = 0; before + hit <= row[0]; ++before) {
        options.split({{before}, {row[0] - hit - before}}, "bowl at pin " + std::to_string(before + 1));
    }
}

int main() {
    const Game pins = Game::partizan("pins", knockDown);
    for (std::int64_t length = 1; length <= 6; ++length) {
        const Position row = pins.position({length});
        const Value value = row.value();
        std::cout << row << " = " << value << ", mean " << value.mean() << ", misere " << row.misere().outcome()
                  << '\n';
    }

    const Position sum = pins.position({5}) + Position::read("domineering(2x3) - 2");
    std::cout << sum << " has outcome " << sum.outcome() << '\n';
    for (const Move& move : sum.winningMoves(Player::Left)) {
        std::cout << "Left wins with " << move << ": " << sum.play(move) << '\n';
    }
}
