#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/game/move.h"
#include "model/text/sheet.h"

namespace nimscope {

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
