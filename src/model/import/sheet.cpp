#include "model/import/sheet.h"

#include <utf8.h>
#include <algorithm>

#include "model/support/limits.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isLineEnd(char c) { return c == '\n' || c == '\r'; }

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n\x1a");
    return first == std::string_view::npos ? text.substr(0, 0)
                                           : text.substr(first, text.find_last_not_of(" \t\r\n\x1a") + 1 - first);
}

std::string plain(std::string_view text) {
    std::string folded;
    for (std::size_t offset = 0; offset < text.size();) {
        const char32_t character = nextCharacter(text, offset);
        if (character != 0x200b && character != 0xfeff) {  // these have no width
            utf8::append(character == U'’' ? U'\'' : toPlain(character), folded);
        }
    }
    return std::string(trimmed(folded));
}

std::string columnLetters(std::size_t column) {
    std::string letters;
    for (++column; column > 0; column = (column - 1) / 26) {
        letters += static_cast<char>('A' + ((column - 1) % 26));
    }
    return {letters.rbegin(), letters.rend()};
}

bool occursIn(std::string_view line, char separator) {
    for (std::size_t offset = 0; offset < line.size();) {
        if (toPlain(nextCharacter(line, offset)) == static_cast<char32_t>(separator)) {
            return true;
        }
    }
    return false;
}

}  // namespace

Sheet::Sheet(std::string_view text, char separator, const Job& job, Brackets brackets)
    : text_(text), separator_(separator), brackets_(brackets) {
    for (std::size_t offset = 0; offset < text.size();) {
        job.step(cells_.size(), cells_.size() * text.size() / (offset + 1));
        offset = skipSpaces(offset);
        const std::size_t end = endOfCell(offset);
        if (separator != ' ' || end > offset) {
            cells_.push_back(text.substr(offset, end - offset));
        }
        const std::size_t next = skipSpaces(end);
        if (cells_.size() > 4 * limits::cells) {
            throw pastLimit(tooManyCells());
        }
        if (next == text.size() || isLineEnd(text[next])) {
            closeRow();
            offset = next + 1;
        } else {
            offset = next + separatorLengthAt(next);
            if (offset == text.size() && separator != ' ') {
                cells_.push_back(text.substr(offset));
            }
        }
    }
    closeRow();
}

std::size_t Sheet::skipSpaces(std::size_t offset) const {
    return separator_ == anySeparator ? std::min(text_.find_first_not_of(' ', offset), text_.size()) : offset;
}

std::size_t Sheet::separatorLengthAt(std::size_t offset) const {
    if (isDigit(text_[offset])) {
        return 0;
    }
    std::size_t next = offset;
    const char32_t character = nextCharacter(text_, next);
    const char32_t seen = toPlain(character);
    bool parts = seen == static_cast<char32_t>(separator_);
    if (separator_ == anySeparator) {
        parts = character == U' ' || character == 0x3000 ||
                std::u32string_view(U",;:\t").find(seen) != std::u32string_view::npos;
    } else if (separator_ == ' ') {
        // No-break and thin spaces group digits. They never part cells.
        parts = character == U' ' || character == U'\t' || character == 0x3000;
    }
    return parts ? next - offset : 0;
}

std::size_t Sheet::endOfCell(std::size_t offset) const {
    const std::size_t first = separator_ == ' ' ? offset : text_.find_first_not_of(' ', offset);
    if (first < text_.size() && text_[first] == '"') {
        std::size_t close = text_.find('"', first + 1);
        while (close < text_.size() - 1 && text_[close + 1] == '"') {
            close = text_.find('"', close + 2);
        }
        if (close != std::string_view::npos) {
            offset = close + 1;  // a quote that never closes is just a character, and spoils only its own cell
        }
    }
    for (int depth = 0;
         offset < text_.size() && !isLineEnd(text_[offset]) && (depth > 0 || separatorLengthAt(offset) == 0);
         ++offset) {
        if (const char c = text_[offset]; brackets_ == Brackets::KeepCellWhole) {
            depth += static_cast<int>(c == '{' || c == '(') - static_cast<int>(c == '}' || c == ')');
        }
    }
    return offset;
}

void Sheet::closeRow() {
    const std::size_t withEmptyCells = cells_.size();
    // A lone "" is how a spreadsheet tells an empty cell of one column from an empty row.
    if (cells_.size() != rowStarts_.back() + 1 || trimmed(cells_.back()) != "\"\"") {
        while (cells_.size() > rowStarts_.back() &&
               (trimmed(cells_.back()) == "\"\"" || plain(cells_.back()).empty())) {
            cells_.pop_back();
        }
    }
    if (cells_.size() > rowStarts_.back()) {
        rowStarts_.push_back(cells_.size());
        endsInEmptyCell_.push_back(cells_.size() < withEmptyCells);
    }
}

std::size_t Sheet::lineOf(std::size_t row) const {
    return placeOf(text_, static_cast<std::size_t>(cells_[rowStarts_[row]].data() - text_.data()), 0).line;
}

bool Sheet::followsEmptyRow(std::size_t row) const {
    const std::string_view before = cells_[rowStarts_[row] - 1];
    const std::string_view between(before.data() + before.size(), cells_[rowStarts_[row]].data());
    return placeOf(between, between.size(), 0).line > 2;
}

bool Sheet::isQuoted(Cell cell) const {
    return cell.column < width(cell.row) && trimmed(cells_[rowStarts_[cell.row] + cell.column]).ends_with('"');
}

std::string Sheet::textAt(Cell cell) const {
    if (cell.column >= width(cell.row)) {
        return {};
    }
    std::string_view text = cells_[rowStarts_[cell.row] + cell.column];
    if (std::ranges::all_of(text, isDigit)) {
        return std::string(text);
    }
    text = trimmed(text);
    // ="5" and '5 are how people keep a spreadsheet from rounding a long number.
    for (const std::string_view opening : {"\"=\"\"", "=\"", "\""}) {
        const std::size_t closing = opening.size() == 4 ? 3 : 1;
        if (text.starts_with(opening) && text.size() >= opening.size() + closing &&
            text.ends_with(std::string(closing, '"'))) {
            text = text.substr(opening.size(), text.size() - opening.size() - closing);
            break;
        }
    }
    return plain(text.starts_with('\'') ? text.substr(1) : text);
}

std::string Sheet::nameOf(Cell cell) const { return columnLetters(cell.column) + std::to_string(lineOf(cell.row)); }

Error Sheet::errorAt(Cell cell, Message cause, Error::Kind kind) const {
    const std::string_view last = cells_[rowStarts_[cell.row + 1] - 1];
    const std::string_view text =
        cell.column < width(cell.row) ? cells_[rowStarts_[cell.row] + cell.column] : last.substr(last.size());
    const Place place = placeOf(text_, static_cast<std::size_t>(text.data() - text_.data()), characterCount(text));
    return {kind, phrase("Table", "cell %1: %2").with(userText(nameOf(cell)), std::move(cause)), place};
}

// Those of the last line come before those of any other.
std::string separatorsOf(std::string_view text) {
    if (text.starts_with("sep=") && text.size() > 5 && (text[5] == '\n' || text[5] == '\r')) {
        return {text[4]};
    }
    text = text.substr(0, text.find_last_not_of(" \r\n") + 1);
    const std::string_view lastLine = text.substr(text.find_last_of("\r\n") + 1);
    std::string separators;
    for (const std::string_view part : {lastLine, text}) {
        for (const char separator : {'\t', ';', ',', ' ', Sheet::oneColumn}) {
            if (separators.find(separator) == std::string::npos &&
                (separator == Sheet::oneColumn || occursIn(part, separator))) {
                separators += separator;
            }
        }
    }
    return separators;
}

}  // namespace nimscope
