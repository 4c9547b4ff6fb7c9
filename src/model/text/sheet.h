#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/support/error.h"
#include "model/support/job.h"

namespace nimscope {

// Text cut into rows and cells, as a spreadsheet saves them. Rows with nothing in them are left out.
class Sheet {
public:
    // A space stands for any run of spaces and tabs. With `oneColumn`, each line is one cell.
    static constexpr char oneColumn = '\n';
    // A comma, semicolon, colon or tab parts cells, and so does a run of spaces without one.
    static constexpr char anySeparator = '\0';

    enum class Brackets : std::uint8_t { Ignored, KeepCellWhole };  // as {0,*|0} needs

    struct Cell {
        std::size_t row = 0;
        std::size_t column = 0;
    };

    // The text must be UTF-8, and outlive the sheet.
    Sheet(std::string_view text, char separator, const Job& job, Brackets brackets = Brackets::Ignored);

    [[nodiscard]] char separator() const { return separator_; }
    [[nodiscard]] std::size_t rows() const { return rowStarts_.size() - 1; }
    // Up to the row's last cell that is not empty.
    [[nodiscard]] std::size_t width(std::size_t row) const { return rowStarts_[row + 1] - rowStarts_[row]; }
    [[nodiscard]] bool endsInEmptyCell(std::size_t row) const { return endsInEmptyCell_[row]; }
    [[nodiscard]] std::size_t lineOf(std::size_t row) const;
    // Not for the first row.
    [[nodiscard]] bool followsEmptyRow(std::size_t row) const;
    [[nodiscard]] bool isQuoted(Cell cell) const;
    // Without quotes or outer spaces, and with full-width forms as ASCII. Empty past the row's end.
    [[nodiscard]] std::string textAt(Cell cell) const;

    // As a spreadsheet would name it, such as "B3".
    [[nodiscard]] std::string nameOf(Cell cell) const;
    // An error that names the cell, and gives its place in the text.
    [[nodiscard]] Error errorAt(Cell cell, Message cause, Error::Kind kind = Error::Kind::BadInput) const;

private:
    [[nodiscard]] std::size_t separatorLengthAt(std::size_t offset) const;
    [[nodiscard]] std::size_t endOfCell(std::size_t offset) const;
    [[nodiscard]] std::size_t skipSpaces(std::size_t offset) const;
    void closeRow();

    std::string_view text_;
    char separator_;
    Brackets brackets_;
    std::vector<std::string_view> cells_;
    std::vector<std::size_t> rowStarts_{0};
    std::vector<bool> endsInEmptyCell_;
};

// The separators worth trying on this text, the likeliest first. A first line such as "sep=;" leaves only one.
[[nodiscard]] std::string separatorsOf(std::string_view text);

}  // namespace nimscope
