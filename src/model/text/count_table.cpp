#include "model/text/count_table.h"

#include <algorithm>
#include <ranges>

#include "model/text/count_cells.h"
#include "model/text/table_headers.h"
#include "model/text/unicode.h"
#include "model/text/written_count.h"

namespace nimscope {
namespace {

using Cell = Sheet::Cell;

// What a whole table says about its decimal mark, which decides cells such as 1.234 and 1,000.
class DecimalMark {
public:
    void notice(const std::string& text) {
        const WrittenCount count(text);
        if (!isDoubtful(text)) {
            point_ = point_ || (count.withPoint && !count.withComma);
            comma_ = comma_ || (count.withComma && !count.withPoint);
        }
        allEndInZeros_ = allEndInZeros_ && text.ends_with(",000");
    }

    [[nodiscard]] Count read(const Sheet& sheet, Cell cell) const {
        const std::string text = sheet.textAt(cell);
        const WrittenCount count(text);
        // Without quotes or other separators, "5,0" is two cells, and not five with a decimal comma.
        const bool twoCells = sheet.separator() == Sheet::oneColumn && !sheet.isQuoted(cell) && !count.withPoint &&
                              text.find(',') != std::string::npos;
        std::optional<Count> value = count.withPoint ? count.withPoint : count.withComma;
        if (value && isDoubtful(text)) {
            // A comma groups thousands, except in the files of places that write decimals with it.
            const bool usual = text.find(',') != std::string::npos && sheet.separator() != ';' &&
                               !(allEndInZeros_ && sheet.separator() == '\t');
            if (point_ == comma_ && (point_ || !usual)) {
                throw sheet.errorAt(
                    cell, phrase("Table", "\"%1\" could have decimals or thousands; write it in plain digits")
                              .with(userText(text)));
            }
            value = comma_ ? count.withComma : count.withPoint;
        }
        if (!value || twoCells) {
            throw sheet.errorAt(cell, whyNotAWrittenCount(text));
        }
        return *value;
    }

private:
    // One mark, with three digits after it and up to three before.
    static bool isDoubtful(std::string_view text) {
        const std::size_t mark = text.find_first_of(".,");
        return mark != std::string_view::npos && mark + 4 == text.size() && text.size() <= 8 &&
               WrittenCount(text).withPoint != WrittenCount(text).withComma &&
               text.find_first_of(" '") == std::string_view::npos && !text.starts_with('0') &&
               mark <= (text.starts_with('+') ? 4U : 3U);
    }

    bool point_ = false;
    bool comma_ = false;
    bool allEndInZeros_ = true;
};

// "1,100 / 2,200 / 3,300" is as likely to be numbered rows as a column of thousands.
void refuseNumberedRows(const Sheet& sheet, const std::vector<Cell>& cells) {
    Count expected = 1;
    const bool numbered =
        sheet.separator() == Sheet::oneColumn && cells.size() > 1 && std::ranges::all_of(cells, [&](Cell cell) {
            const std::string text = sheet.textAt(cell);
            const std::string number = std::to_string(expected++);
            return !sheet.isQuoted(cell) && (text.starts_with(number + ',') || text.starts_with(number + ' '));
        });
    if (numbered) {
        throw sheet.errorAt(cells.front(),
                            phrase("Table", "the counts must be one row, or one column headed \"count\""));
    }
}

std::optional<Message> remarkOn(const Sheet& sheet, const std::vector<Cell>& cells) {
    if (sheet.separator() != Sheet::oneColumn) {
        return std::nullopt;
    }
    for (const Cell cell : cells | std::views::drop(1)) {
        if (sheet.followsEmptyRow(cell.row)) {
            return phrase("Table", "the empty row before line %1 was skipped; write 0 there if it is a pile")
                .with(sheet.lineOf(cell.row));
        }
    }
    const std::size_t first = cells.front().row;
    if (first > 0 && !sheet.followsEmptyRow(first) && headerOf(sheet.textAt({first - 1, 0})) == Header::Unknown) {
        return phrase("Table", "\"%1\" on line %2 was taken for a title")
            .with(userText(excerpt(sheet.textAt({first - 1, 0}))), sheet.lineOf(first - 1));
    }
    return std::nullopt;
}

struct Reading {
    char separator;
    State counts;
    std::optional<Message> remark;
};

Reading readCounts(const Sheet& sheet, Shape shape, const Job& job) {
    const std::vector<Cell> cells = findCountCells(sheet, shape);
    refuseNumberedRows(sheet, cells);
    DecimalMark mark;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        job.step(index, 2 * cells.size());
        mark.notice(sheet.textAt(cells[index]));
    }
    State counts;
    for (const Cell cell : cells) {
        job.step(cells.size() + counts.size(), 2 * cells.size());
        counts.push_back(mark.read(sheet, cell));
    }
    return {sheet.separator(), std::move(counts), remarkOn(sheet, cells)};
}

bool occursIn(std::string_view line, char separator) {
    for (std::size_t offset = 0; offset < line.size();) {
        if (toPlain(nextCharacter(line, offset)) == static_cast<char32_t>(separator)) {
            return true;
        }
    }
    return false;
}

// The separators worth trying, the likeliest first: those of the last line, then those of any other.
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

// Spreadsheets in China and Japan save in a legacy encoding. The one that gives known headers is right.
std::string decodeTable(std::string bytes) {
    std::string text = decodeText(std::move(bytes));
    if (isUtf8(text)) {
        return text;
    }
    for (const char* encoding : {"GB18030", "CP932"}) {
        const std::string converted = convertToUtf8(text, encoding).value_or("");
        for (const char separator : separatorsOf(converted)) {
            const Sheet top(std::string_view(converted).substr(0, 2000), separator, {});
            for (std::size_t cell = 0; cell < top.rows() * 8; ++cell) {
                const std::string name = top.textAt({cell / 8, cell % 8});
                if (characterCount(name) < name.size() && headerOf(name) != Header::Unknown) {
                    return converted;
                }
            }
        }
    }
    return convertToUtf8(text, "CP1252").value_or(text);
}

// Where two separators both give a position, but not the same one.
Error ambiguity(const std::string& text, const Reading& a, const Reading& b, Shape shape) {
    const Reading& coarse = a.counts.size() < b.counts.size() ? a : b;
    const auto index = static_cast<std::size_t>(std::ranges::mismatch(a.counts, b.counts).in1 - a.counts.begin());
    const Sheet sheet(text, coarse.separator, {});
    const Cell cell = findCountCells(sheet, shape)[std::min(index, coarse.counts.size() - 1)];
    return sheet.errorAt(
        cell, phrase("Table", "\"%1\" could be one count or several; put a space after each comma between counts, "
                              "or leave out the thousands separators")
                  .with(userText(excerpt(sheet.textAt(cell)))));
}

}  // namespace

CountTable readCountTable(std::string bytes, const SharedRuleset& ruleset, const Job& job) {
    if (ruleset->shape() == Shape::Turns || countsPerCell(ruleset->shape()) == 0 ||
        countsPerCell(ruleset->shape()) > 2) {
        throw Error(Error::Kind::BadInput, phrase("Table", "a position of this game is not a table of counts"));
    }
    const std::string text = decodeTable(std::move(bytes));
    std::optional<Reading> found;
    std::optional<Error> failure;
    std::string separators = separatorsOf(text);
    if (countsPerCell(ruleset->shape()) == 2 && separators.size() > 1) {
        std::erase(separators, Sheet::oneColumn);
    }
    for (const char separator : separators) {
        std::optional<Reading> reading;
        try {
            reading = readCounts(Sheet(text, separator, job), ruleset->shape(), job);
        } catch (const Error& error) {
            failure = failure.value_or(error);
            continue;
        }
        // A plain space parts counts if it can: "5 100" is two. Spreadsheets group digits with another space.
        if (!found) {
            found = std::move(reading);
        } else if (found->counts != reading->counts && found->separator != ' ') {
            throw ambiguity(text, *found, *reading, ruleset->shape());
        }
    }
    if (!found) {
        throw Error(*failure);
    }
    return {Position({Component(ruleset, std::move(found->counts))}), found->remark};
}

}  // namespace nimscope
