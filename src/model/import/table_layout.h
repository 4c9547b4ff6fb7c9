#pragma once

#include <optional>
#include <vector>

#include "model/import/sheet.h"

namespace nimscope {

// What a column holds, going by its header in English, Chinese or Japanese.
enum class Header : std::uint8_t { Unknown, RowNumber, Size, Gold, Silver, Total };

[[nodiscard]] Header headerOf(std::string_view text);
// In a table of values, RowNumber heads n and Size heads the values.
[[nodiscard]] Header valueHeaderOf(std::string_view text);

// Finds the table in a sheet, below any title, and sees it as records that have fields. Records are its rows,
// unless its headers run down the side. Tables of counts and tables of values are both read through it.
class TableLayout {
public:
    using Cell = Sheet::Cell;
    enum class Content : std::uint8_t { Counts, Pairs, Values };

    // The sheet must outlive the layout. Throws Error if no row holds such content.
    TableLayout(const Sheet& sheet, Content content);

    [[nodiscard]] std::size_t firstRow() const { return firstRow_; }
    [[nodiscard]] bool isSideways() const { return sideways_; }
    [[nodiscard]] std::size_t records() const {
        return sideways_ ? width_ - firstColumn_ : sheet_.rows() - firstRow_;
    }
    [[nodiscard]] std::size_t fields() const { return sideways_ ? sheet_.rows() - firstRow_ : width_; }
    // The record's fields from this one on are empty.
    [[nodiscard]] std::size_t fieldsIn(std::size_t record) const {
        return sideways_ ? fields() : sheet_.width(firstRow_ + record);
    }
    [[nodiscard]] Cell at(std::size_t record, std::size_t field) const {
        return sideways_ ? Cell{firstRow_ + field, firstColumn_ + record} : Cell{firstRow_ + record, field};
    }

    [[nodiscard]] bool hasHeaders() const { return !headers_.empty(); }
    [[nodiscard]] Header headerOver(std::size_t field) const {
        return field < headers_.size() ? headers_[field] : Header::Unknown;
    }
    [[nodiscard]] Cell headerCell(std::size_t field) const {
        return sideways_ ? Cell{firstRow_ + field, firstColumn_ - 1} : Cell{firstRow_ - 1, field};
    }
    [[nodiscard]] std::vector<std::size_t> fieldsWith(Header header) const;
    // Throws Error if two fields have that header.
    [[nodiscard]] std::optional<std::size_t> onlyFieldWith(Header header) const;

    // Makes each cell of a table of one row a record, and forgets the headers.
    void readAlongTheRow();
    // Throws Error if a field of the record that is not `used` shows it to be a total, or to be cut wrongly.
    void checkOtherFields(std::size_t record, const std::vector<std::size_t>& used) const;

private:
    [[nodiscard]] Header nameIn(std::string_view text) const;
    [[nodiscard]] bool isTitle(std::size_t row) const;
    [[nodiscard]] std::size_t entries(std::size_t row) const;
    [[nodiscard]] std::size_t names(std::size_t row) const;
    [[nodiscard]] std::size_t filled(std::size_t row) const;
    void findFirstRow();
    void findHeaders();

    const Sheet& sheet_;
    Content content_;
    bool sideways_ = false;
    std::size_t firstRow_ = 0;
    std::size_t firstColumn_ = 0;  // of the records, if they run sideways
    std::size_t width_ = 0;
    std::vector<Header> headers_;  // one for each field, or none
};

// Says which cell or line was passed over that may have been meant as one of these cells, which are known only by
// their order. It is empty if there is none.
[[nodiscard]] std::optional<Message> remarkOnSkipped(const Sheet& sheet, const std::vector<Sheet::Cell>& cells,
                                                     TableLayout::Content content);

// Finds the cells of a sheet that hold the counts of a state, in order. It steps over titles, headers,
// row numbers and columns of remarks. Throws Error where the layout is not clear.
[[nodiscard]] std::vector<Sheet::Cell> findCountCells(const Sheet& sheet, bool pairs);

struct ValueCells {
    std::vector<Sheet::Cell> ns;  // one for each value, or none
    std::vector<Sheet::Cell> values;
};

// Finds the cells of a sheet that hold a game's values, in order; there is at least one. It steps over titles,
// headers and other columns. Throws Error where the layout is not clear.
[[nodiscard]] ValueCells findValueCells(const Sheet& sheet, const Job& job);

}  // namespace nimscope
