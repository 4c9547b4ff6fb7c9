#include "model/import/tables.h"

#include <algorithm>

#include "model/import/table_layout.h"
#include "model/values/value_reader.h"
#include "model/values/value_text.h"

namespace nimscope {
namespace {

using Cell = Sheet::Cell;
constexpr std::size_t none = std::string_view::npos;

// A spreadsheet's failures, such as #DIV/0! and ####, start as a comment does.
bool isComment(std::string_view line) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t,;"));
    const bool overflow =
        word.size() > 2 && word.find_first_not_of('#') == none && word != line && line[word.size()] != ' ';
    return line.starts_with('#') && !overflow && word != "#N/A" && !word.ends_with('!') && !word.ends_with('?');
}

// Comments and the brackets of an array become spaces, so that all else keeps its place.
std::string withoutCommentsAndBrackets(std::string text) {
    for (std::size_t start = 0; (start = text.find_first_not_of(" \t\r\n", start)) != none;) {
        const std::size_t size = std::min(text.find_first_of("\r\n", start), text.size()) - start;
        if (isComment(std::string_view(text).substr(start, size))) {
            text.replace(start, size, size, ' ');
        }
        start += size;
    }
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const std::size_t last = text.find_last_not_of(" \t\r\n;");
    // Braces with a bar in them are a game's.
    if (first < last && last != none &&
        ((text[first] == '[' && text[last] == ']') ||
         (text[first] == '{' && text[last] == '}' && text.find('|') == none))) {
        text[first] = ' ';
        text.resize(last);
        std::ranges::replace(text, '\t', ' ');
    }
    return text;
}

// Headers show which separator is the file's, and the others may then stand inside cells. A bare list may mix them.
char separatorOf(std::string_view text) {
    for (const char separator : separatorsOf(text)) {
        const Sheet top(text.substr(0, 4000), separator, {}, Sheet::Brackets::KeepCellWhole);
        for (std::size_t row = 0; row < top.rows() && separator != ' ' && separator != Sheet::oneColumn; ++row) {
            std::size_t names = 0;
            for (std::size_t column = 0; column < top.width(row); ++column) {
                names += valueHeaderOf(top.textAt({row, column})) != Header::Unknown ? 1 : 0;
            }
            const bool declared = row == 0 && top.textAt({0, 0}) == "sep=";
            if (declared || (names > 0 && top.width(row) > 1 && row + 1 < top.rows() &&
                             (top.width(row + 1) > 1 || top.endsInEmptyCell(row + 1)))) {
                return separator;
            }
        }
    }
    return Sheet::anySeparator;
}

bool isPlainInteger(std::string_view text) {
    return !text.empty() && text.size() <= 18 &&
           std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; }) &&
           (text.size() == 1 || text.front() != '0');
}

// As Nimscope would print it.
std::string valueAt(const Sheet& sheet, Cell cell, const DecimalMark& mark) {
    std::string text = sheet.textAt(cell);
    if (isPlainInteger(text)) {
        return text;
    }
    if (text.empty()) {
        throw sheet.errorAt(cell, phrase("Table", "it is empty"));
    }
    if (const WrittenCount count(text); count.withPoint || count.withComma) {
        return std::to_string(mark.read(sheet, cell));
    }
    if (looksNumeric(text) && text.find_first_of("Ee") != none && text.find('#') == none) {
        throw sheet.errorAt(cell, whyNotAWrittenCount(text));
    }
    try {
        Scanner scanner(text);
        if (!startsAValue(text)) {
            scanner.fail(expectedButFound(phrase("Notation", "a value such as 3/4"), text), 0);
        }
        Value value = readValue(scanner, readSigns(scanner, false));
        while (scanner.peek() != Scanner::end) {
            value = value + readValue(scanner, readSigns(scanner, true));
        }
        return toText(value);
    } catch (const Error& error) {
        throw sheet.errorAt(cell, error.cause(), error.kind());
    }
}

// Two equal rows, of which the first counts up, may be n over its value. A wrapped list can look the same.
bool mayRunSideways(const std::vector<Cell>& cells, const std::vector<std::string>& values) {
    const std::size_t half = cells.size() / 2;
    std::size_t n = values.front() == "1" ? 1 : 0;
    return half > 2 && cells[half - 1].row == cells.front().row && cells[half].row == cells.back().row &&
           cells[half].row > cells.front().row &&
           std::ranges::all_of(std::span(values).first(half),
                               [&](const auto& value) { return value == std::to_string(n++); });
}

}  // namespace

ValueList readValueList(std::string_view text, const Job& job) {
    const std::string bare = withoutCommentsAndBrackets(std::string(text));
    const Sheet sheet(bare, separatorOf(bare), job, Sheet::Brackets::KeepCellWhole);
    const auto [ns, cells] = findValueCells(sheet, job);
    DecimalMark mark;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        job.step(index, 2 * cells.size());
        if (const std::string entry = sheet.textAt(cells[index]); !isPlainInteger(entry)) {
            mark.notice(entry);
        }
    }
    ValueList list;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        job.step(cells.size() + index, 2 * cells.size());
        if (!ns.empty() && index == 0) {
            const std::string first = valueAt(sheet, ns.front(), mark);
            try {
                list.first = parseInteger(first);
            } catch (const Error& error) {
                throw sheet.errorAt(ns.front(), error.cause());
            }
        } else if (const std::int64_t n = list.first.value_or(0) + std::ssize(list.values);
                   !ns.empty() && sheet.textAt(ns[index]) != std::to_string(n)) {
            // The n that is due settles whether 1.000 has decimals or thousands.
            const WrittenCount written(sheet.textAt(ns[index]));
            const bool due = n >= 0 && (written.withPoint == Count(n) || written.withComma == Count(n));
            if (!due && valueAt(sheet, ns[index], mark) != std::to_string(n)) {
                throw sheet.errorAt(ns[index], expectedButFound(phrase("Check", "the next n, %1").with(n),
                                                                sheet.textAt(ns[index])));
            }
        }
        list.values.push_back(valueAt(sheet, cells[index], mark));
    }
    list.remark = remarkOnSkipped(sheet, ns.empty() ? cells : ns, TableLayout::Content::Values);
    if (ns.empty() && mayRunSideways(cells, list.values)) {
        list.remark = phrase(
            "Table", "both rows were read as values; if the first is n, start them with \"n\" and \"value\"");
    }
    return list;
}

}  // namespace nimscope
