#include "model/rulesets/grid_ruleset.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/search/board_search.h"
#include "model/support/job_scope.h"

namespace nimscope {

std::string columnName(std::size_t column) {
    return (column < 26 ? "" : columnName((column / 26) - 1)) + static_cast<char>('a' + (column % 26));
}

GridRuleset::GridRuleset(Description description, std::vector<Piece> pieces, Square dead)
    : SearchedRuleset(std::move(description)), pieces_(std::move(pieces)), dead_(dead) {}

Square GridRuleset::after(Square content) const {
    const auto next = std::ranges::find(pieces_, content, &Piece::content) + 1;
    return (next == pieces_.end() ? pieces_.front() : *next).content;
}

State GridRuleset::startingBoard(Count rows, Count columns) const {
    return makeGrid(rows, columns, pieces_.front().content);
}

State GridRuleset::resized(StateView state, Count rows, Count columns) const {
    const GridView grid(state);
    State larger = startingBoard(rows, columns);
    for (std::size_t square = 0; square < grid.size(); ++square) {
        if (square / grid.columns() < rows && square % grid.columns() < columns) {
            setSquare(larger, (square / grid.columns() * columns) + (square % grid.columns()), grid[square]);
        }
    }
    return larger;
}

std::vector<GridRuleset::Region> GridRuleset::regionsOf(GridView grid) const {
    std::vector<Region> regions;
    std::vector<bool> met(grid.size());
    for (std::size_t first = 0; first < grid.size(); ++first) {
        Region region;
        const auto reach = [&](std::optional<std::size_t> square) {
            if (square && !met[*square] && grid[*square] != dead_) {
                met[*square] = true;
                region.push_back(*square);
            }
        };
        reach(first);
        for (std::size_t next = 0; next < region.size();) {
            const std::size_t square = region[next++];
            for (const auto& [down, right] : gridSteps) {
                reach(grid.step(square, down, right));
            }
        }
        if (region.size() > 1) {
            std::ranges::sort(region);
            regions.push_back(std::move(region));
        }
    }
    return regions;
}

void GridRuleset::read(Scanner& scanner, State& state) const {
    if (!scanner.atDigit()) {
        readRows(scanner, state);
        return;
    }
    const Scanner start = scanner.here();
    const std::string rows = scanner.readDigits();
    if (!scanner.accept(U'x') && !scanner.accept(U'X') && !scanner.accept(U'×')) {
        scanner.failExpectingCharacter(phrase("Grid", "\"x\" between the rows and the columns, as in 3x4"));
    }
    const Count columns = scanner.readCount();
    try {
        state = startingBoard(parseCount(rows), columns);
    } catch (const Error& error) {
        start.fail(error.cause(), scanner.offset() - start.offset(), error.kind());
    }
}

void GridRuleset::readRows(Scanner& scanner, State& state) const {
    std::string letters;
    for (const Piece& piece : pieces_) {
        letters += fmt::format("{}\"{}\"", letters.empty() ? "" : ", ", piece.letter);
    }
    state = {0};
    do {
        const Scanner rowStart = scanner.here();
        const std::size_t before = state.size();
        do {
            const char32_t found = scanner.peek();
            const auto piece = std::ranges::find_if(pieces_, [found](const Piece& one) {
                return found < 0x80 && std::tolower(static_cast<int>(found)) == std::tolower(one.letter);
            });
            if (piece == pieces_.end()) {
                scanner.failExpectingCharacter(phrase("Grid", "a square: one of %1").with(userText(letters)));
            }
            if (state.size() > limits::squares) {
                scanner.fail(phrase("Grid", "a board can have at most %1 squares").with(limits::squares), 1,
                             Error::Kind::Limit);
            }
            scanner.accept(found);
            state.push_back(static_cast<Count>(piece->content));
        } while (scanner.peek() != U'|' && scanner.peek() != U')' && scanner.peek() != Scanner::end);
        const std::size_t length = state.size() - before;
        if (before > 1 && length != state.front()) {
            rowStart.fail(
                phrase("Grid", "the first row has %1 squares, but this one has %2").with(state.front(), length),
                length);
        }
        state.front() = length;
    } while (scanner.accept(U'|'));
}

void GridRuleset::write(StateView state, bool negated, std::string& text) const {
    const GridView grid(state);
    text += (negated ? " - " : " + ") + description().name + '(';
    if (dead_ == Square::Filled && pieces_.size() == 2 &&
        std::ranges::equal(state, startingBoard(grid.rows(), grid.columns()))) {
        text += fmt::format("{}x{})", grid.rows(), grid.columns());
        return;
    }
    for (std::size_t square = 0; square < grid.size(); ++square) {
        text += square > 0 && square % grid.columns() == 0 ? "|" : "";
        text += std::ranges::find(pieces_, grid[square], &Piece::content)->letter;
    }
    text += ')';
}

Message GridRuleset::nameOf(StateView state, std::size_t square) {
    const std::size_t columns = GridView(state).columns();
    return userText(columnName(square % columns) + std::to_string((square / columns) + 1));
}

std::string GridRuleset::spell(StateView state, const Move& move) const {
    return nameOf(state, move.a).text + '-' + nameOf(state, move.b).text;
}

bool GridRuleset::isQuick(StateView state) const {
    const GridView grid(state);
    return std::ranges::count_if(state.subspan(1),
                                 [this](Count square) { return square != static_cast<Count>(dead_); }) <= 16 &&
           grid.size() <= 400;
}

std::vector<Message> GridRuleset::introduce(StateView state, std::size_t /*cell*/, std::size_t number) const {
    const std::size_t regions = regionsOf(GridView(state)).size();
    std::vector<Message> sentences{phrase("Grid", "Take board %1 as the example. Its value comes from its options: "
                                                  "the values that Alice and Bob can move to.")
                                       .with(number)};
    if (regions > 1) {
        sentences.push_back(phrase("Grid", "No move reaches from one of its %1 tinted regions into another, so it "
                                           "is worth the sum of their values.")
                                .with(regions));
    }
    return sentences;
}

// The region is searched on a grid of its own size, so it may lie anywhere on a large board.
void GridRuleset::evaluateRegion(GridView grid, const Region& region, Evaluation& evaluation) const {
    const auto columnOf = [&](std::size_t square) { return square % grid.columns(); };
    const auto [leftmost, rightmost] = std::ranges::minmax(region, {}, columnOf);
    const std::size_t corner = region.front() - columnOf(region.front()) + columnOf(leftmost);
    const std::size_t rows = ((region.back() - corner) / grid.columns()) + 1;
    const std::size_t columns = columnOf(rightmost) - columnOf(leftmost) + 1;
    if (rows * (columns + 1) > limits::regionBits) {
        throw Error(
            Error::Kind::Limit,
            phrase("Grid",
                   "a region of %1 by %2 squares is too large to search; the limit is rows × (columns + 1) ≤ %3")
                .with(rows, columns, limits::regionBits));
    }
    State part = makeGrid(rows, columns, dead_);
    for (const std::size_t square : region) {
        setSquare(part, ((square - corner) / grid.columns() * columns) + columnOf(square - corner), grid[square]);
    }
    const auto onBoard = [&](Count square) {
        return corner + (square / columns * grid.columns()) + (square % columns);
    };
    FormTable table;
    const std::unique_ptr<GridSearch> search = makeSearch(table, GridView(part));
    const Value value = table.valueOf(search->valueOf(GridView(part)));
    for (const Player player : bothPlayers) {
        forEachMove(part, player, [&](const Move& move) {
            State option = part;
            play(option, move);
            evaluation.changes[indexOf(player)][{0, onBoard(move.a), onBoard(move.b)}] =
                table.valueOf(search->valueOf(GridView(option))) - value;
        });
    }
    evaluation.parts.push_back(value);
}

SearchedRuleset::Evaluation GridRuleset::evaluate(StateView state) const {
    Evaluation evaluation;
    ValueSum sum;
    for (const Region& region : regionsOf(GridView(state))) {
        JobScope::reportMemory(0);
        evaluateRegion(GridView(state), region, evaluation);
        sum.add(evaluation.parts.back());
    }
    evaluation.value = std::move(sum).total();
    return evaluation;
}

}  // namespace nimscope
