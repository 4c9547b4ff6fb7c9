#include "model/boards/counts/counts.h"

#include <fmt/format.h>

namespace nimscope {

void Counts::read(Scanner& scanner, State& state) const {
    if (isTermPerCell()) {
        state.push_back(scanner.readCount());
        for (std::size_t read = 1; read < width(); ++read) {
            if (!scanner.accept(U',')) {
                scanner.failExpecting(
                    phrase("Notation", "\",\" and another count, as this game has %1").with(width()));
            }
            state.push_back(scanner.readCount());
        }
        if (scanner.peek() == U',') {
            scanner.failExpecting(phrase("Notation", "\")\", as this game has just %1 counts").with(width()));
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

void Counts::write(StateView state, std::string_view lead, std::string& text) const {
    const std::size_t perTerm = isTermPerCell() ? width() : state.size();
    for (std::size_t first = 0; first < state.size(); first += perTerm) {
        text += lead;
        for (const Count count : state.subspan(first, perTerm)) {
            const fmt::format_int digits(count);
            text.append(digits.data(), digits.size()) += ',';
        }
        text.back() = ')';
    }
}

State rowWithOne(Count cells, std::size_t at) {
    if (cells > limits::cells) {
        throw pastLimit(tooManyCells());
    }
    State row(cells);
    if (at < cells) {
        row[at] = 1;
    }
    return row;
}

std::vector<std::size_t> Piles::cellsOf(const Move& move) const {
    const auto [from, near, far] = sowingOf(move);
    return {from, near, far};
}

void Turns::read(Scanner& scanner, State& coins) const {
    do {
        if (coins.size() == limits::cells) {
            scanner.fail(tooManyCells(), 1, Error::Kind::Limit);
        }
        const bool head = scanner.accept(U'H') || scanner.accept(U'h');
        if (!head && !scanner.accept(U'T') && !scanner.accept(U't')) {
            scanner.failExpectingCharacter(phrase("Turning", "H for heads or T for tails"));
        }
        coins.push_back(head ? 1 : 0);
    } while (scanner.peek() != U')' && scanner.peek() != Scanner::end);
}

void Turns::write(StateView coins, std::string_view lead, std::string& text) const {
    text += lead;
    for (const Count coin : coins) {
        text += coin == 1 ? 'H' : 'T';
    }
    text += ')';
}

std::vector<std::size_t> Turns::cellsOf(const Move& move) const {
    const Flip flip = flipOf(move);
    std::vector<std::size_t> cells{move.cell};
    for (const Count coin : {flip.second, flip.third}) {
        if (coin > 0 && coin < flip.first) {
            cells.push_back(coin - 1);
        }
    }
    return cells;
}

}  // namespace nimscope
