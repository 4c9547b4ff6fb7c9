#include "model/core/verdict.h"

namespace nimscope {

Ending endingOf(Convention convention) {
    const std::array endings{
        Ending{
            phrase("Verdict", "Who cannot move loses."),
            phrase("Verdict", "On your turn, move in any one of the games. Who cannot move in any of them loses.")},
        Ending{phrase("Verdict", "Misère play: who cannot move wins."),
               phrase("Verdict", "On your turn, move in any one of the games. This is misère play, so who cannot "
                                 "move in any of them wins.")}};
    return endings.at(static_cast<std::size_t>(convention));
}

std::optional<Player> Verdict::winner(Player first) const {
    const Result result = results[indexOf(first)];
    return result == Result::Draw ? std::nullopt : std::optional(result == Result::Win ? first : opponent(first));
}

Outcome Verdict::outcome() const {
    const auto [left, right] = results;
    if (left == Result::Draw || right == Result::Draw) {
        return Outcome::Draw;
    }
    if (left == right) {
        return left == Result::Win ? Outcome::Next : Outcome::Previous;
    }
    return left == Result::Win ? Outcome::Left : Outcome::Right;
}

Message describe(Outcome outcome) {
    const std::array words{
        phrase("Verdict", "Alice (Left) wins, whoever starts"),
        phrase("Verdict", "Bob (Right) wins, whoever starts"), phrase("Verdict", "The player to move wins"),
        phrase("Verdict", "The player to move loses"), phrase("Verdict", "Best play can end in a draw")};
    return words.at(static_cast<std::size_t>(outcome));
}

Message describe(const Verdict& verdict) {
    if (verdict.outcome() != Outcome::Draw) {
        return describe(verdict.outcome());
    }
    const Player decisive = verdict.results[0] == Result::Draw ? Player::Right : Player::Left;
    if (!verdict.winner(decisive)) {
        return phrase("Verdict", "A draw, whoever starts");
    }
    return phrase("Verdict", "%1 wins if %2 starts; else a draw")
        .with(nameOf(verdict.winner(decisive)), nameOf(decisive));
}

Message nameOf(std::optional<Player> player) {
    if (!player) {
        return phrase("Verdict", "Nobody");
    }
    return player == Player::Left ? phrase("Verdict", "Alice") : phrase("Verdict", "Bob");
}

}  // namespace nimscope
