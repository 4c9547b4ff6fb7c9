#include "model/import/table_layout.h"

#include <algorithm>

namespace nimscope {
namespace {

using Cell = Sheet::Cell;
using Cells = std::vector<Cell>;

class ValueFinder {
public:
    ValueFinder(const Sheet& sheet, const Job& job)
        : sheet_(sheet), job_(job), layout_(sheet, TableLayout::Content::Values) {}

    [[nodiscard]] ValueCells find() const {
        if (headsValues() || !layout_.fieldsWith(Header::RowNumber).empty()) {
            return underHeaders();
        }
        return isNumbered() ? inPairs() : inOrder();
    }

private:
    // A title such as "My SG values" has the words of a header, and may line up with its list by chance.
    [[nodiscard]] bool headsValues() const {
        return layout_.fieldsWith(Header::Size).size() == 1 &&
               (layout_.isSideways() || (sheet_.width(layout_.firstRow() - 1) >= layout_.fieldsIn(0) &&
                                         (sheet_.separator() != Sheet::anySeparator || layout_.fields() <= 2)));
    }

    // A column that is not named is the only one that is left with values in it.
    [[nodiscard]] ValueCells underHeaders() const {
        std::optional<std::size_t> n = layout_.onlyFieldWith(Header::RowNumber);
        std::optional<std::size_t> value = layout_.onlyFieldWith(Header::Size);
        const bool bothNamed = n && value;
        for (std::size_t field = 0; field < layout_.fields() && !bothNamed; ++field) {
            if (field != n && field != value && holdsValues(field)) {
                if (n && value) {
                    throw unclearColumns(layout_.headerCell(field));
                }
                (n ? value : n) = field;
            }
        }
        if (!value) {
            throw unclearColumns(layout_.headerCell(n.value_or(0)));
        }
        ValueCells columns;
        const std::vector used{n.value_or(*value), *value};
        for (std::size_t record = 0; record < layout_.records(); ++record) {
            job_.step(record, layout_.records());
            layout_.checkOtherFields(record, used);
            columns.ns.insert(columns.ns.end(), n ? 1 : 0, layout_.at(record, used.front()));
            columns.values.push_back(layout_.at(record, *value));
        }
        return columns;
    }

    [[nodiscard]] bool holdsValues(std::size_t field) const {
        return sheet_.textAt(layout_.headerCell(field)) != "title" &&
               (looksLikeValue(sheet_.textAt(layout_.at(0, field))) ||
                looksLikeValue(sheet_.textAt(layout_.at(layout_.records() - 1, field))));
    }

    [[nodiscard]] Error unclearColumns(Cell cell) const {
        return sheet_.errorAt(
            cell, phrase("Table", "it is not clear which columns to read; head them \"n\" and \"value\""));
    }

    [[nodiscard]] Cells filledIn(std::size_t record) const {
        Cells cells;
        for (std::size_t field = 0; field < layout_.fieldsIn(record); ++field) {
            if (!sheet_.textAt(layout_.at(record, field)).empty()) {
                cells.push_back(layout_.at(record, field));
            }
        }
        return cells;
    }

    // Without headers, rows hold n and its value if all have two cells, or if the first few count up.
    [[nodiscard]] bool isNumbered() const {
        const std::size_t records = layout_.records();
        std::size_t pairs = 0;
        while (pairs < records &&
               (filledIn(pairs).size() == 2 || (layout_.fieldsIn(pairs) == 2 && layout_.fieldsIn(0) == 2))) {
            job_.step(pairs++, records);
        }
        if (pairs == records && filledIn(0).size() + filledIn(records - 1).size() > 2) {
            return records > 1 || layout_.firstRow() > 0;
        }
        std::size_t widest = 0;
        std::optional<Count> before;
        for (std::size_t record = 0; record < std::min<std::size_t>(records, 4); ++record) {
            const Cells cells = filledIn(record);
            const std::optional<Count> n =
                cells.empty() ? std::nullopt : WrittenCount(sheet_.textAt(cells.front())).withPoint;
            if (!n || (before && *n != *before + 1)) {
                return false;
            }
            before = n;
            const auto word = std::ranges::find_if(
                cells.begin() + 1, cells.end(), [this](Cell cell) { return !looksLikeValue(sheet_.textAt(cell)); });
            widest = std::max(widest, static_cast<std::size_t>(word - cells.begin()));
        }
        if (records > 2 && widest == 3) {
            throw unclearColumns(layout_.at(0, 2));
        }
        return widest == 2 && (records > 2 || sheet_.endsInEmptyCell(sheet_.rows() - 1)) && records > 1;
    }

    [[nodiscard]] ValueCells inPairs() const {
        ValueCells columns;
        for (std::size_t record = 0; record < layout_.records(); ++record) {
            job_.step(record, layout_.records());
            Cells cells = filledIn(record);
            if (cells.size() < 2) {
                const std::size_t field = record > 0 ? columns.ns.front().column : 0;
                cells = {layout_.at(record, field), layout_.at(record, field + 1)};
            } else if (cells.size() > 2 && looksLikeValue(sheet_.textAt(cells[2]))) {
                throw unclearColumns(cells[2]);
            }
            columns.ns.push_back(cells[0]);
            columns.values.push_back(cells[1]);
        }
        return columns;
    }

    // An empty cell between two values is kept, to be refused.
    [[nodiscard]] ValueCells inOrder() const {
        ValueCells columns;
        for (std::size_t record = 0; record < layout_.records(); ++record) {
            job_.step(record, layout_.records());
            const Cells cells = filledIn(record);
            for (std::size_t field = cells.empty() ? 0 : cells.front().column; field < layout_.fieldsIn(record);
                 ++field) {
                columns.values.push_back(layout_.at(record, field));
            }
        }
        return columns;
    }

    const Sheet& sheet_;
    const Job& job_;
    TableLayout layout_;
};

}  // namespace

ValueCells findValueCells(const Sheet& sheet, const Job& job) { return ValueFinder(sheet, job).find(); }

}  // namespace nimscope
