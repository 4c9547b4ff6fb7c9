#include "model/boards/counts/prizes.h"

namespace nimscope {

void Prizes::read(Scanner& scanner, State& coins) const {
    do {
        if (coins.size() == limits::cells) {
            scanner.fail(tooManyCells(), 1, Error::Kind::Limit);
        }
        Prize prize{scanner.readCount()};
        if (scanner.accept(U':')) {
            const bool left = scanner.accept(U'L') || scanner.accept(U'l');
            if (!left && !scanner.accept(U'R') && !scanner.accept(U'r')) {
                scanner.failExpectingCharacter(phrase("Ends", "L or R, for who has taken the coin"));
            }
            prize.owner = left ? Player::Left : Player::Right;
        }
        coins.push_back(codeOf(prize));
    } while (scanner.accept(U','));
}

void Prizes::write(StateView coins, std::string_view lead, std::string& text) const {
    text += lead;
    for (const Count coin : coins) {
        const Prize prize = prizeOf(coin);
        text += std::to_string(prize.points) +
                std::array{",", ":L,", ":R,"}[prize.owner ? 1 + indexOf(*prize.owner) : 0];
    }
    text.back() = ')';
}

}  // namespace nimscope
