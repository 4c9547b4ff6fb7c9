#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/core/move.h"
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

// A count as a spreadsheet writes it: 5.0, 1,234, 1.234.567, 1 234 or 1'234.
struct WrittenCount {
    // What it is if the decimal mark is a point, and if it is a comma. Empty where it is then no count.
    std::optional<Count> withPoint;
    std::optional<Count> withComma;

    explicit WrittenCount(std::string_view text);
};

// What a whole table says about its decimal mark, which decides cells such as 1.234 and 1,000.
class DecimalMark {
public:
    // Every count of the table must be noticed before any is read.
    void notice(const std::string& text);
    // Throws Error if the cell is no count, or could be either of two.
    [[nodiscard]] Count read(const Sheet& sheet, Sheet::Cell cell) const;

private:
    bool point_ = false;
    bool comma_ = false;
    bool allEndInZeros_ = true;
};

// Whether the text was meant as a number, even a damaged one, as against a title or a label.
[[nodiscard]] bool looksNumeric(std::string_view text);
// The same for any value, such as *2 or {1|0}.
[[nodiscard]] bool looksLikeValue(std::string_view text);
// Why the text is no count, whichever the decimal mark.
[[nodiscard]] Message whyNotAWrittenCount(const std::string& text);

}  // namespace nimscope
