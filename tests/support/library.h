#pragma once

#include <QString>
#include <map>
#include <sstream>

#include "model/public/nimscope/position.h"

// For tests that see the model only through its installed headers.
namespace nimscope::test {

// What a stream makes of them, with spaces between.
QString shown(const auto& first, const auto&... rest) {
    std::ostringstream stream;
    stream << first;
    ((stream << ' ' << rest), ...);
    return QString::fromStdString(stream.str());
}

// The kind of exception that `action` throws, and its text.
QString failureOf(const auto& action) {
    try {
        static_cast<void>(action());
    } catch (const std::invalid_argument& error) {
        return QString("bad input: ") + error.what();
    } catch (const std::length_error& error) {
        return QString("limit: ") + error.what();
    } catch (const cgt::Cancelled& error) {
        return error.what();
    }
    return "no error";
}

// It knows only the moves, and what it means to have none.
inline bool winsByMinimax(const cgt::Position& position, cgt::Player player, std::map<QString, bool>& known) {
    const QString key = shown(player, position);
    if (!known.contains(key)) {
        const cgt::Moves moves = position.moves(player);
        known[key] = moves.empty() ? position.isMisere() : std::ranges::any_of(moves, [&](const cgt::Move& move) {
            return !winsByMinimax(position.play(move), opponent(player), known);
        });
    }
    return known[key];
}

// Returns the question about who wins that the library answers wrongly, or nothing.
inline QString disagreementWithMinimax(const cgt::Position& position) {
    std::map<QString, bool> known;
    std::size_t wins = 0;
    for (const cgt::Player player : {cgt::Player::Left, cgt::Player::Right}) {
        wins = (2 * wins) + (winsByMinimax(position, player, known) ? 1 : 0);
        if (position.winner(player) != (wins % 2 == 1 ? player : opponent(player))) {
            return shown("winner", player, position);
        }
        std::vector<cgt::Move> expected;
        for (const cgt::Move& move : position.moves(player)) {
            if (!winsByMinimax(position.play(move), opponent(player), known)) {
                expected.push_back(move);
            }
        }
        if (!std::ranges::equal(position.winningMoves(player), expected)) {
            return shown("winningMoves", player, position);
        }
        const std::optional<cgt::Move> one = position.winningMove(player);
        if (one ? std::ranges::count(expected, *one) != 1 : !expected.empty()) {
            return shown("winningMove", player, position);
        }
    }
    return static_cast<char>(position.outcome()) == "PRLN"[wins] ? QString() : shown("outcome", position);
}

}  // namespace nimscope::test
