#include "model/game/ruleset.h"

#include <fmt/format.h>

#include "model/game/solver.h"
#include "model/text/value_text.h"

namespace nimscope {
namespace {

// For moves that change only the nimber of the sum. `changingBy` gives those that change it by xor with its
// argument.
template <typename Legal, typename ChangingBy>
MoveSet winningImpartialMoves(Player player, const Value& sum, const Legal& legal, const ChangingBy& changingBy,
                              const Job& job) {
    Value after = sum.settled();
    const Nimber before = after.nimber;
    // A stop that is not 0 outweighs every nimber.
    const int lead = after.stop(opponent(player)).sign() * direction(player);
    if (lead != 0) {
        return lead > 0 ? legal() : MoveSet();
    }
    if (after.isPlain()) {
        return before.size == 0 ? MoveSet() : changingBy(before);
    }
    // All nimbers from the first remote one on give one outcome, so only the smaller ones can be exceptions.
    const std::uint64_t remote = after.nimber.size = after.remoteNimber();
    const bool remoteWins = winsByLeaving(player, after);
    std::vector<MoveSet> exceptions;
    for (after.nimber = {}; after.nimber.size < remote; ++after.nimber.size) {
        if (after.nimber != before && winsByLeaving(player, after) != remoteWins) {
            exceptions.push_back(changingBy(before + after.nimber));
        }
    }
    return MoveSet::select(legal(), std::move(exceptions), remoteWins, job);
}

}  // namespace

MoveSet movesInNimber(Nimber nimber) {
    return {1, [nimber](std::size_t) { return MoveCount{nimber.size}; },
            [](std::size_t, MoveCount index) { return Move{0, 0, static_cast<Count>(index)}; }, Job()};
}

MoveSet winningMovesInNimber(Nimber nimber, Player player, const Value& sum, const Job& job) {
    const auto changingBy = [nimber](Nimber change) {
        return (nimber + change).size < nimber.size ? MoveSet::fromList(1, {{0, 0, (nimber + change).size}})
                                                    : MoveSet();
    };
    return winningImpartialMoves(player, sum, [nimber] { return movesInNimber(nimber); }, changingBy, job);
}

void Ruleset::read(Scanner& scanner, State& state) const {
    if (isTermPerCell(shape())) {
        const std::size_t counts = countsPerCell(shape());
        state.push_back(scanner.readCount());
        for (std::size_t read = 1; read < counts; ++read) {
            if (!scanner.accept(U',')) {
                scanner.failExpecting(
                    phrase("Notation", "\",\" and another count, as this game has %1").with(counts));
            }
            state.push_back(scanner.readCount());
        }
        if (scanner.peek() == U',') {
            scanner.failExpecting(phrase("Notation", "\")\", as this game has just %1 counts").with(counts));
        }
        return;
    }
    do {
        if (state.size() == limits::cells) {
            scanner.fail(tooManyCells(), 1, Error::Kind::Limit);
        }
        state.push_back(scanner.readCount());
    } while (scanner.accept(U','));
    if (scanner.peek() != U')') {
        scanner.failExpecting(phrase("Notation", "\",\" or \")\""));
    }
}

void Ruleset::write(StateView state, bool negated, std::string& text) const {
    const std::size_t perTerm = isTermPerCell(shape()) ? countsPerCell(shape()) : state.size();
    const std::string name = description_.notation();
    for (std::size_t first = 0; first < state.size(); first += perTerm) {
        text += negated ? " - " : " + ";
        text += name;
        char separator = '(';
        for (const Count count : state.subspan(first, perTerm)) {
            const fmt::format_int digits(count);
            text += std::exchange(separator, ',');
            text.append(digits.data(), digits.size());
        }
        text += ')';
    }
}

Value Ruleset::value(StateView state, const Job& job) const { return Solver(*this, job).value(state); }

Value Ruleset::valueChange(StateView state, const Move& move) const {
    State after(state.begin(), state.end());
    play(after, move);
    return value(after, {}) - value(state, {});
}

Value Ruleset::cellValue(StateView state, std::size_t cell) const {
    if (isRow(shape())) {
        State oneStone(state.size());
        oneStone[cell] = 1;
        return value(oneStone, {});
    }
    const std::size_t width = countsPerCell(shape());
    return value(width == 0 ? state : state.subspan(cell * width, width), {});
}

std::vector<Message> Ruleset::captions(StateView state, std::size_t cell, bool negated) const {
    const std::optional<Value> worth = knownValue(state, cell);
    if (description_.impartial) {
        return {phrase("Caption", "SG %1").with(worth ? math(std::to_string(worth->nimber.size)) : userText("?"))};
    }
    return {phrase("Caption", "value %1").with(worth ? briefIfQuick(negated ? -*worth : *worth) : userText("?"))};
}

std::optional<Number> Ruleset::bestOption(StateView state, std::size_t cell, Player player) const {
    std::optional<Number> best;
    forEachMove(state, player, [&](const Move& move) {
        if (move.cell == cell) {
            const Number option = (cellValue(state, cell) + valueChange(state, move)).settled().number;
            best = !best || (option > *best) == (player == Player::Left) ? option : *best;
        }
    });
    return best;
}

std::vector<Message> Ruleset::introduce(StateView /*state*/, std::size_t /*cell*/, std::size_t number) const {
    return {
        phrase("Why", "A move changes one heap and leaves the others alone, so each heap is a game of its own."),
        phrase("Why", "Take heap %1 as the example.").with(number)};
}

Message Ruleset::whyIllegal(StateView /*state*/, Player /*player*/, const Move& /*move*/,
                            const Message& name) const {
    return phrase("Illegal", "The rules of this game do not give %1 that move.").with(name);
}

State stateOfRow(Shape shape, std::int64_t n) {
    if (shape == Shape::Bags) {
        const std::int64_t silver = std::max<std::int64_t>((1 - n) / 2, 0);
        return {static_cast<Count>(n + (2 * silver)), static_cast<Count>(silver)};
    }
    if (!isRow(shape)) {
        return {static_cast<Count>(n)};
    }
    if (static_cast<Count>(n) >= limits::cells) {
        throw Error(Error::Kind::Limit, tooManyCells());
    }
    State row(shape == Shape::Piles ? n + 1 : n);
    if (!row.empty()) {
        (shape == Shape::Piles ? row.front() : row.back()) = 1;
    }
    return row;
}

std::vector<Value> Ruleset::tableValues(std::int64_t from, std::int64_t to, const Job& job) const {
    std::vector<Value> values;
    for (std::int64_t n = from; n <= to; ++n) {
        values.push_back(value(stateOfRow(shape(), n), job));
    }
    return values;
}

MoveSet Ruleset::legalMoves(const SharedState& state, Player player, const Job& job) const {
    return MoveSet::fromList(cellsIn(shape(), *state), Solver(*this, job).moves(*state, player));
}

MoveSet Ruleset::winningMoves(const SharedState& state, Player player, const Value& sum, const Job& job) const {
    std::vector<Move> moves = Solver(*this, job).moves(*state, player);
    std::erase_if(moves, [&](const Move& move) { return !winsByLeaving(player, sum + valueChange(*state, move)); });
    return MoveSet::fromList(cellsIn(shape(), *state), std::move(moves));
}

MoveSet ImpartialRuleset::winningMoves(const SharedState& state, Player player, const Value& sum,
                                       const Job& job) const {
    return winningImpartialMoves(
        player, sum, [&] { return legalMoves(state, player, job); },
        [&](Nimber change) { return movesChangingValueBy(state, change, job); }, job);
}

}  // namespace nimscope
