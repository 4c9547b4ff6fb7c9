#include "model/text/count_cells.h"

#include <algorithm>
#include <ranges>

#include "model/text/table_headers.h"
#include "model/text/unicode.h"
#include "model/text/written_count.h"

namespace nimscope {
namespace {

using Cell = Sheet::Cell;

// Sees a sheet as records that have fields. Records are its rows, unless its headers run down the side.
class CellFinder {
public:
    CellFinder(const Sheet& sheet, Shape shape) : sheet_(sheet), pairs_(countsPerCell(shape) == 2) {
        findFirstDataRow();
        for (std::size_t row = firstRow_; row < sheet.rows(); ++row) {
            width_ = std::max(width_, sheet.width(row));
        }
        chooseDirection();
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
    [[nodiscard]] std::size_t records() const {
        return sideways_ ? width_ - firstColumn_ : sheet_.rows() - firstRow_;
    }
    [[nodiscard]] std::size_t fields() const { return sideways_ ? sheet_.rows() - firstRow_ : width_; }
    [[nodiscard]] Cell at(std::size_t record, std::size_t field) const {
        return sideways_ ? Cell{firstRow_ + field, firstColumn_ + record} : Cell{firstRow_ + record, field};
    }

    template <typename Test>
    [[nodiscard]] std::size_t countInRow(std::size_t row, const Test& test) const {
        std::size_t count = 0;
        for (std::size_t column = 0; column < std::min<std::size_t>(sheet_.width(row), 64); ++column) {
            count += test(sheet_.textAt({row, column})) ? 1 : 0;
        }
        return count;
    }

    [[nodiscard]] std::size_t filled(std::size_t row) const {
        return countInRow(row, [](const std::string& text) { return !text.empty(); });
    }
    [[nodiscard]] std::size_t numbers(std::size_t row) const { return countInRow(row, looksNumeric); }
    [[nodiscard]] std::size_t names(std::size_t row) const {
        return countInRow(row, [](const std::string& text) { return headerOf(text) != Header::Unknown; });
    }

    // Above a header, only a row of nothing but numbers is data: "Week,3" is part of the title.
    void findFirstDataRow() {
        std::optional<std::size_t> firstNumbers;
        for (std::size_t row = 0; row < sheet_.rows(); ++row) {
            const std::size_t count = numbers(row);
            if (count == 0 && names(row) > 0) {
                firstNumbers.reset();
            } else if (count > 0) {
                // Where spaces part the cells, a title such as "Week 3" falls apart too.
                const bool title = sheet_.separator() == ' ' && count < filled(row) && names(row) == 0 &&
                                   (row == 0 || names(row - 1) == 0) && !looksNumeric(sheet_.textAt({row, 0})) &&
                                   count == 1;
                firstNumbers = firstNumbers || title ? firstNumbers : row;
                if (count == filled(row) || (firstNumbers && row > *firstNumbers + 20)) {
                    break;
                }
            }
        }
        if (!firstNumbers) {
            throw Error(Error::Kind::BadInput, phrase("Table", "the table holds no counts"), Place{});
        }
        firstRow_ = *firstNumbers;
        // Words between a header and its numbers are damaged counts, not more of the title.
        for (std::size_t row = firstRow_; row > 0 && sheet_.width(row - 1) == sheet_.width(firstRow_); --row) {
            if (names(row - 1) > 0) {
                firstRow_ = names(row - 1) == filled(row - 1) ? row : firstRow_;
                break;
            }
        }
    }

    void chooseDirection() {
        while (firstColumn_ < width_ && sheet_.textAt({firstRow_, firstColumn_}).empty()) {
            ++firstColumn_;
        }
        const std::size_t rows = sheet_.rows() - firstRow_;
        const Header side = headerOf(sheet_.textAt({sheet_.rows() - 1, firstColumn_}));
        const bool named = firstRow_ > 0 && names(firstRow_ - 1) > 0;
        if (rows <= 3 &&
            (side == Header::Size || side == Header::Gold || side == Header::Silver || side == Header::RowNumber) &&
            !(named && filled(firstRow_ - 1) > 1) && (!pairs_ || rows > 1)) {
            sideways_ = true;
            for (std::size_t row = firstRow_; row < sheet_.rows(); ++row) {
                headers_.push_back(headerOf(sheet_.textAt({row, firstColumn_})));
            }
            ++firstColumn_;
            return;
        }
        const std::size_t above = firstRow_ > 0 ? sheet_.width(firstRow_ - 1) : 0;
        const bool fits = sheet_.separator() == ' '
                              ? above == width_
                              : firstRow_ > 0 && (filled(firstRow_ - 1) > 1 || above == width_);
        if (fits) {
            width_ = std::max(width_, above);
            for (std::size_t column = 0; column < width_; ++column) {
                headers_.push_back(headerOf(sheet_.textAt({firstRow_ - 1, column})));
            }
        } else if (named && pairs_) {
            checkTitleIsNoHeader();
        }
        if (!pairs_ && rows == 1 && fieldsWith(Header::Size).size() != 1 && fieldsWith(Header::RowNumber).empty()) {
            refuseCoinHeaders();
            sideways_ = true;
            headers_.clear();
        }
    }

    // A line that does not fit the columns is passed over, which would be wrong if it put silver first.
    void checkTitleIsNoHeader() const {
        for (std::size_t column = 0; column < sheet_.width(firstRow_ - 1); ++column) {
            const Header header = headerOf(sheet_.textAt({firstRow_ - 1, column}));
            if (header == Header::Silver) {
                throw sheet_.errorAt({firstRow_ - 1, column},
                                     phrase("Table", "the headers do not line up with the columns"));
            }
            if (header == Header::Gold) {
                return;
            }
        }
    }

    [[nodiscard]] Cell headerCell(std::size_t field) const {
        return sideways_ ? Cell{firstRow_ + field, firstColumn_ - 1} : Cell{firstRow_ - 1, field};
    }

    void refuseCoinHeaders() const {
        if (!fieldsWith(Header::Gold).empty() && !fieldsWith(Header::Silver).empty() &&
            headers_.size() - fieldsWith(Header::Unknown).size() <= 3 &&
            sheet_.textAt(headerCell(fieldsWith(Header::Gold).front())).size() > 1) {
            throw sheet_.errorAt(headerCell(fieldsWith(Header::Gold).front()),
                                 phrase("Table", "this is a table of coins"));
        }
    }

    [[nodiscard]] std::vector<std::size_t> fieldsWith(Header header) const {
        std::vector<std::size_t> found;
        for (std::size_t field = 0; field < headers_.size(); ++field) {
            if (headers_[field] == header) {
                found.push_back(field);
            }
        }
        return found;
    }

    // Those that hold anything, apart from row numbers. It stops at `enough`.
    [[nodiscard]] std::vector<std::size_t> usedFields(std::size_t enough) const {
        std::vector<std::size_t> used;
        for (std::size_t record = 0; record < records() && used.size() < enough; ++record) {
            const std::size_t size = sideways_ ? fields() : sheet_.width(firstRow_ + record);
            for (std::size_t field = 0; field < size && used.size() < enough; ++field) {
                const bool numbering = field < headers_.size() && headers_[field] == Header::RowNumber;
                if (!numbering && std::ranges::find(used, field) == used.end() &&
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
            const std::vector<std::size_t> found = fieldsWith(header);
            if (found.size() > 1) {
                throw sheet_.errorAt(headerCell(found[1]),
                                     phrase("Table", "an earlier header names the same thing"));
            }
            named.insert(named.end(), found.begin(), found.end());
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
        } else if (!headers_.empty()) {
            const auto odd = std::ranges::find_if(
                used, [this](std::size_t field) { return headers_[field] == Header::Unknown; });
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
            throw sheet_.errorAt({firstRow_, width_},
                                 pairs_ ? phrase("Table", "coins need two columns, gold and silver")
                                        : phrase("Table", "the table holds no counts"));
        }
        std::ranges::sort(used);
        return used;
    }

    void checkOtherFields(std::size_t record, const std::vector<std::size_t>& counts) const {
        const std::size_t size = sideways_ ? fields() : sheet_.width(firstRow_ + record);
        for (std::size_t field = 0; field < size; ++field) {
            if (std::ranges::find(counts, field) != counts.end()) {
                continue;
            }
            const Cell cell = at(record, field);
            const std::string text = sheet_.textAt(cell);
            if (field < counts.front() && !looksNumeric(text) && headerOf(text) == Header::Total) {
                throw sheet_.errorAt(
                    cell, phrase("Table", "this looks like a total, which is no part of the position; remove it"));
            }
            // An unquoted 1,234 in a file of commas shows itself this way.
            if (!sideways_ && !headers_.empty() && looksNumeric(text) && field >= sheet_.width(firstRow_ - 1)) {
                throw sheet_.errorAt(cell, phrase("Table", "this number has no header; is a count split in two?"));
            }
        }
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
    bool sideways_ = false;
    std::size_t firstRow_ = 0;
    std::size_t firstColumn_ = 0;  // of the records, if they run sideways
    std::size_t width_ = 0;
    std::vector<Header> headers_;  // one for each field, or none
};

}  // namespace

std::vector<Cell> findCountCells(const Sheet& sheet, Shape shape) { return CellFinder(sheet, shape).find(); }

}  // namespace nimscope
