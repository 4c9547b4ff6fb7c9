#pragma once

#include <QString>

#include "model/patterns/ranges.h"

namespace nimscope {

// A game, and the ranges that are typed for it in Find the pattern.
struct PatternQuery {
    // Reads a line such as "x=1..50 a=lists(5,0..3)". A bare number is the last of each count, and a bare range is
    // that of each count. Throws Error.
    PatternQuery(Subject game, const QString& line);

    // Returns the settings, and one more for each count that only `last` bounds.
    [[nodiscard]] std::vector<std::string> settingsWithLast() const;

    Subject subject;
    std::vector<std::string> settings;  // as Ranges reads them
    std::optional<Count> last;
};

// Returns the line that gives the ranges which are chosen for about so many cases.
[[nodiscard]] QString usualRangesOf(const Subject& subject, std::size_t cases);

}  // namespace nimscope
