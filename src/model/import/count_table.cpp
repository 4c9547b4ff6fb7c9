#include "model/import/tables.h"

#include <algorithm>

#include "model/import/graph_files.h"
#include "model/import/table_layout.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

using Cell = Sheet::Cell;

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

struct Reading {
    char separator;
    State counts;
    std::optional<Message> remark;
};

Reading readCounts(const Sheet& sheet, bool pairs, const Job& job) {
    const std::vector<Cell> cells = findCountCells(sheet, pairs);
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
    const auto content = pairs ? TableLayout::Content::Pairs : TableLayout::Content::Counts;
    return {sheet.separator(), std::move(counts), remarkOnSkipped(sheet, cells, content)};
}

// Where two separators both give a position, but not the same one.
Error ambiguity(const std::string& text, const Reading& a, const Reading& b, bool pairs) {
    const Reading& coarse = a.counts.size() < b.counts.size() ? a : b;
    const auto index = static_cast<std::size_t>(std::ranges::mismatch(a.counts, b.counts).in1 - a.counts.begin());
    const Sheet sheet(text, coarse.separator, {});
    const Cell cell = findCountCells(sheet, pairs)[std::min(index, coarse.counts.size() - 1)];
    return sheet.errorAt(
        cell, phrase("Table", "\"%1\" could be one count or several; put a space after each comma between counts, "
                              "or leave out the thousands separators")
                  .with(userText(excerpt(sheet.textAt(cell)))));
}

}  // namespace

CountTable readCountTable(std::string bytes, const SharedRuleset& ruleset, const Job& job,
                          const std::string& encoding) {
    if (const SharedRuleset game = asGraphGame(ruleset)) {
        return readGraphFile(decodeText(std::move(bytes), encoding), game, job);
    }
    const BoardKind::Cells& cells = ruleset->board().cells();
    const bool pairs = cells.width == 2;
    if (!cells.typed || (cells.width != 1 && !pairs)) {
        throw badInput(phrase("Table", "a position of this game is not a table of counts"));
    }
    const std::string text = decodeTable(std::move(bytes), encoding);
    std::optional<Reading> found;
    std::optional<Error> failure;
    std::string separators = separatorsOf(text);
    if (pairs && separators.size() > 1) {
        std::erase(separators, Sheet::oneColumn);
    }
    for (const char separator : separators) {
        std::optional<Reading> reading;
        try {
            reading = readCounts(Sheet(text, separator, job), pairs, job);
        } catch (const Error& error) {
            failure = failure.value_or(error);
            continue;
        }
        // A plain space parts counts if it can: "5 100" is two. Spreadsheets group digits with another space.
        if (!found) {
            found = std::move(reading);
        } else if (found->counts != reading->counts && found->separator != ' ') {
            throw ambiguity(text, *found, *reading, pairs);
        }
    }
    if (!found) {
        throw Error(*failure);
    }
    return {Position({Component(ruleset, std::move(found->counts))}), found->remark};
}

}  // namespace nimscope
