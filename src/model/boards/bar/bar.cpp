#include "model/boards/bar/bar.h"

#include <fmt/format.h>

#include "model/boards/grid/grid.h"

namespace nimscope {
namespace {

// Puts rows below a bar. They must be no longer than its last.
void addRows(State& bar, Count rows, Count length) {
    if (rows == 0 || length == 0) {
        return;
    }
    if (!bar.empty() && bar.back() == length) {
        bar[bar.size() - 2] += rows;
    } else if (bar.size() / 2 == Bar::mostBlocks) {
        throw pastLimit(
            phrase("Chomp", "a bar's rows can have at most %1 different lengths").with(Bar::mostBlocks));
    } else {
        bar.insert(bar.end(), {rows, length});
    }
}

void checkSides(Count rows, Count columns) {
    if (rows == 0 || columns == 0) {
        throw badInput(
            phrase("Chomp", "a bar needs its poisoned square, so it has at least one row and one column"));
    }
    if (std::max(rows, columns) > Bar::longestSide) {
        throw pastLimit(phrase("Chomp", "a side of a bar can have at most %1 squares").with(Bar::longestSide));
    }
}

// Reads the "3x" of "3x4", if it is there, and returns its number as text.
std::string readTimes(Scanner& scanner) {
    Scanner ahead = scanner;
    std::string rows = ahead.readDigits();
    if (ahead.accept(U'^')) {
        rows += '^' + ahead.readDigits();
    }
    if (rows.empty() || !(ahead.accept(U'x') || ahead.accept(U'X') || ahead.accept(U'×'))) {
        return "1";
    }
    scanner = ahead;
    return rows;
}

}  // namespace

Count BarView::squares() const {
    Count squares = 0;
    for (std::size_t index = 0; index < blocks(); ++index) {
        squares += block(index).rows * block(index).length;
    }
    return squares;
}

Count BarView::lengthOf(Count row) const {
    for (std::size_t index = 0; index < blocks(); row -= block(index++).rows) {
        if (row < block(index).rows) {
            return block(index).length;
        }
    }
    return 0;
}

Count BarView::heightOf(Count column) const {
    Count height = 0;
    for (std::size_t index = 0; index < blocks() && block(index).length > column; ++index) {
        height += block(index).rows;
    }
    return height;
}

std::string nameOfSquare(Bite bite) { return columnName(bite.column) + std::to_string(bite.row + 1); }

State makeBar(Count rows, Count columns) {
    checkSides(rows, columns);
    return {rows, columns};
}

State bitten(StateView bar, Bite bite) {
    const BarView view(bar);
    State left;
    for (std::size_t index = 0; index < view.blocks(); ++index) {
        const auto [rows, length] = view.block(index);
        const Count whole = std::min(rows, bite.row);
        addRows(left, whole, length);
        addRows(left, rows - whole, std::min(length, bite.column));
        bite.row -= whole;
    }
    return left;
}

State filledUpTo(StateView bar, Bite square) {
    checkSides(square.row + 1, square.column + 1);
    const BarView view(bar);
    State filled;
    Count toFill = square.row + 1;
    for (std::size_t index = 0; index < view.blocks(); ++index) {
        const auto [rows, length] = view.block(index);
        const Count longer = std::min(rows, toFill);
        addRows(filled, longer, std::max(length, square.column + 1));
        addRows(filled, rows - longer, length);
        toFill -= longer;
    }
    addRows(filled, toFill, square.column + 1);
    return filled;
}

Bar::Bar() : BoardKind({phrase("Notation", "bar %1"), 0, {phrase("Board", "rows"), phrase("Board", "columns")}}) {}

// Each entry is a row's length, or so many rows of one length, as in 3x4. Rows that are eaten up may be left as 0.
void Bar::read(Scanner& scanner, State& state) const {
    Count allRows = 0;
    Count above = limits::count;
    do {
        const Scanner start = scanner.here();
        const std::string times = readTimes(scanner);
        const Count length = scanner.readCount();
        try {
            const Count rows = parseCount(times);
            if (length > above) {
                throw badInput(
                    phrase("Chomp", "a row cannot be longer than the one before it, which has %1").with(above));
            }
            if (length > 0 || state.empty()) {
                checkSides(rows, length);
                checkSides(allRows += rows, length);
            }
            addRows(state, rows, above = length);
        } catch (const Error& error) {
            start.fail(error.cause(), scanner.offset() - start.offset(), error.kind());
        }
    } while (scanner.accept(U','));
    if (scanner.peek() != U')') {
        scanner.failExpecting(phrase("Notation", "\",\" or \")\""));
    }
}

void Bar::write(StateView state, std::string_view lead, std::string& text) const {
    constexpr Count mostListed = 12;
    const BarView bar(state);
    text += lead;
    for (std::size_t index = 0; index < bar.blocks(); ++index) {
        const auto [rows, length] = bar.block(index);
        if (bar.isRectangle() || rows > mostListed) {
            text += fmt::format("{}x{},", rows, length);
            continue;
        }
        for (Count row = 0; row < rows; ++row) {
            text += fmt::format("{},", length);
        }
    }
    text.back() = ')';
}

Message Bar::locate(Message words, std::size_t number) const {
    return phrase("Notation", "Bar %1: %2").with(number, std::move(words));
}

}  // namespace nimscope
