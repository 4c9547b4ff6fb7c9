#include "model/import/table_layout.h"

#include <algorithm>
#include <ranges>

namespace nimscope {
namespace {

using Cell = Sheet::Cell;

class CellFinder : private TableLayout {
public:
    CellFinder(const Sheet& sheet, bool pairs)
        : TableLayout(sheet, pairs ? Content::Pairs : Content::Counts), sheet_(sheet), pairs_(pairs) {
        if (pairs_ && !hasHeaders()) {
            checkTitleIsNoHeader();
        }
        if (!pairs_ && !isSideways() && records() == 1 && fieldsWith(Header::Size).size() != 1 &&
            fieldsWith(Header::RowNumber).empty()) {
            refuseCoinHeaders();
            readAlongTheRow();
        }
    }

    [[nodiscard]] std::vector<Cell> find() const {
        const std::vector<std::size_t> fields = countFields();
        const std::vector<std::size_t> numbering = fieldsWith(Header::RowNumber);
        std::vector<Cell> cells;
        for (std::size_t record = 0; record < records(); ++record) {
            checkOtherFields(record, fields);
            for (const std::size_t field : numbering) {
                if (field != fields.front()) {
                    checkNumbering(record, field);
                }
            }
            for (const std::size_t field : fields) {
                cells.push_back(at(record, field));
            }
        }
        return cells;
    }

private:
    void refuseCoinHeaders() const {
        const std::vector<std::size_t> gold = fieldsWith(Header::Gold);
        if (!gold.empty() && !fieldsWith(Header::Silver).empty() &&
            fields() - fieldsWith(Header::Unknown).size() <= 3 &&
            sheet_.textAt(headerCell(gold.front())).size() > 1) {
            throw sheet_.errorAt(headerCell(gold.front()), phrase("Table", "this is a table of coins"));
        }
    }

    // A line that does not fit the columns is passed over, which would be wrong if it put silver first.
    void checkTitleIsNoHeader() const {
        for (std::size_t column = 0; firstRow() > 0 && column < sheet_.width(firstRow() - 1); ++column) {
            const Header header = headerOf(sheet_.textAt({firstRow() - 1, column}));
            if (header == Header::Silver) {
                throw sheet_.errorAt({firstRow() - 1, column},
                                     phrase("Table", "the headers do not line up with the columns"));
            }
            if (header == Header::Gold) {
                return;
            }
        }
    }

    // Those that hold anything, apart from row numbers. It stops at `enough`.
    [[nodiscard]] std::vector<std::size_t> usedFields(std::size_t enough) const {
        std::vector<std::size_t> used;
        for (std::size_t record = 0; record < records() && used.size() < enough; ++record) {
            for (std::size_t field = 0; field < fieldsIn(record) && used.size() < enough; ++field) {
                if (headerOver(field) != Header::RowNumber && std::ranges::find(used, field) == used.end() &&
                    !sheet_.textAt(at(record, field)).empty()) {
                    used.push_back(field);
                }
            }
        }
        return used;
    }

    [[nodiscard]] bool countsUp(std::size_t field) const {
        const std::size_t first = sheet_.textAt(at(0, field)) == "1" ? 1 : 0;
        return std::ranges::all_of(std::views::iota(std::size_t{0}, records()), [&](std::size_t record) {
            return sheet_.textAt(at(record, field)) == std::to_string(first + record);
        });
    }

    [[nodiscard]] std::vector<std::size_t> namedFields() const {
        std::vector<std::size_t> named;
        for (const Header header : pairs_ ? std::vector{Header::Gold, Header::Silver} : std::vector{Header::Size}) {
            if (const std::optional<std::size_t> field = onlyFieldWith(header)) {
                named.push_back(*field);
            }
        }
        return named;
    }

    [[nodiscard]] std::vector<std::size_t> countFields() const {
        const std::size_t wanted = pairs_ ? 2 : 1;
        if (std::vector<std::size_t> named = namedFields(); named.size() == wanted) {
            return named;
        }
        std::vector<std::size_t> used = usedFields(wanted + 1);
        if (!pairs_) {
            refuseCoinHeaders();
            // "pile" or "number" over the only column heads the counts themselves, unless they just count up.
            if (used.empty() && fieldsWith(Header::RowNumber).size() == 1 &&
                !countsUp(fieldsWith(Header::RowNumber).front())) {
                return fieldsWith(Header::RowNumber);
            }
        } else if (hasHeaders()) {
            const auto odd = std::ranges::find_if(
                used, [this](std::size_t field) { return headerOver(field) == Header::Unknown; });
            throw sheet_.errorAt(
                headerCell(odd == used.end() ? 0 : *odd),
                phrase("Table", "the headers must name a gold and a silver column, or be left out"));
        }
        if (used.size() > wanted) {
            std::size_t record = 0;
            while (sheet_.textAt(at(record, used.back())).empty()) {
                ++record;
            }
            throw sheet_.errorAt(
                at(record, used.back()),
                pairs_ ? phrase("Table", "there are more than two columns; head them \"gold\" and \"silver\"")
                       : phrase("Table", "the counts must be one row, or one column headed \"count\""));
        }
        if (used.size() < wanted) {
            throw sheet_.errorAt(isSideways() ? at(0, 0) : at(0, fields()),
                                 pairs_ ? phrase("Table", "coins need two columns, gold and silver")
                                        : phrase("Table", "the table holds no counts"));
        }
        std::ranges::sort(used);
        return used;
    }

    // Piles are told apart by their order, so numbers that skip or run backwards cannot be passed over.
    // Bags may come in any order, but a row without a number is no bag.
    void checkNumbering(std::size_t record, std::size_t field) const {
        const std::optional<Count> first = WrittenCount(sheet_.textAt(at(0, field))).withPoint;
        if (!first || record == 0 || (pairs_ && looksNumeric(sheet_.textAt(at(record, field))))) {
            return;
        }
        const WrittenCount number(sheet_.textAt(at(record, field)));
        if (number.withPoint != *first + record && number.withComma != *first + record) {
            throw sheet_.errorAt(
                at(record, field),
                phrase("Table", "expected the number %1 here; is a row missing, out of order, or a total?")
                    .with(*first + record));
        }
    }

    const Sheet& sheet_;
    bool pairs_;
};

}  // namespace

std::vector<Cell> findCountCells(const Sheet& sheet, bool pairs) { return CellFinder(sheet, pairs).find(); }

}  // namespace nimscope
