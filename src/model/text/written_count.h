#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/game/move.h"
#include "model/support/message.h"

namespace nimscope {

// A count as a spreadsheet writes it: 5.0, 1,234, 1.234.567, 1 234 or 1'234.
struct WrittenCount {
    // What it is if the decimal mark is a point, and if it is a comma. Empty where it is then no count.
    std::optional<Count> withPoint;
    std::optional<Count> withComma;

    explicit WrittenCount(std::string_view text);
};

// Whether the text was meant as a number, even a damaged one, as against a title or a label.
[[nodiscard]] bool looksNumeric(std::string_view text);
// Why the text is no count, whichever the decimal mark.
[[nodiscard]] Message whyNotAWrittenCount(const std::string& text);

}  // namespace nimscope
