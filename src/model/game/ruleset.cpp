#include "model/game/ruleset.h"

#include <fmt/format.h>

#include "model/game/solver.h"
#include "model/text/value_text.h"

namespace nimscope {

void Ruleset::read(Scanner& scanner, State& state) const {
    if (isTermPerCell(shape())) {
        state.push_back(scanner.readCount());
        if (!scanner.accept(U',')) {
            scanner.failExpecting(phrase("Notation", "\",\" and the second count"));
        }
        state.push_back(scanner.readCount());
        if (scanner.peek() == U',') {
            scanner.failExpecting(phrase("Notation", "\")\", because this game has just two counts"));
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
    const std::size_t perTerm = isTermPerCell(shape()) ? 2 : state.size();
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
    const Value worth = cellValue(state, cell);
    if (description_.impartial) {
        return {phrase("Caption", "SG %1").with(worth.nimber.size)};
    }
    return {phrase("Caption", "value %1").with(brief(negated ? -worth : worth))};
}

std::optional<Number> Ruleset::bestOption(StateView state, std::size_t cell, Player player) const {
    std::optional<Number> best;
    forEachMove(state, player, [&](const Move& move) {
        if (move.cell == cell) {
            const Number option = (cellValue(state, cell) + valueChange(state, move)).number;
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

Value Ruleset::tableValue(std::int64_t n) const { return value(State{static_cast<Count>(n)}, {}); }

MoveSet Ruleset::legalMoves(const SharedState& state, Player player, const Job& job) const {
    return MoveSet::fromList(cellsIn(shape(), *state), Solver(*this, job).moves(*state, player));
}

MoveSet Ruleset::winningMoves(const SharedState& state, Player player, const Value& sum, const Job& job) const {
    Solver solver(*this, job);
    const Value others = sum - solver.value(*state);
    std::vector<Move> moves = solver.moves(*state, player);
    std::erase_if(moves, [&](const Move& move) {
        State after = *state;
        play(after, move);
        return !winsByLeaving(player, others + solver.value(after));
    });
    return MoveSet::fromList(cellsIn(shape(), *state), std::move(moves));
}

MoveSet ImpartialRuleset::winningMoves(const SharedState& state, Player player, const Value& sum,
                                       const Job& job) const {
    // No move here changes the number, and a number that is not 0 outweighs every nimber.
    const int lead = sum.number.sign() * direction(player);
    if (lead > 0) {
        return legalMoves(state, player, job);
    }
    return lead < 0 || sum.isNumber() ? MoveSet() : movesChangingValueBy(state, sum.nimber, job);
}

}  // namespace nimscope
