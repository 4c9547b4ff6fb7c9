#pragma once

#include "model/patterns/ranges.h"

// Cases beyond some ranges, which are too many to ask for them all. They are drawn with a fixed seed, and the
// quicker ones come first. A range that the user gave is never left.
namespace nimscope::patterns {

// A script that names no letter gets a, b and c, but it is meant for any.
[[nodiscard]] bool takesAnyLetter(const Subject& subject);

// Lists come in a family for each length, as a script may be quick with the long ones or with the short.
[[nodiscard]] std::vector<std::vector<Case>> largerCases(const Ranges& ranges);
// Families of cases with one item or one run of letters, which show what a part is worth alone.
[[nodiscard]] std::vector<std::vector<Case>> lonePartCases(const Ranges& ranges);
// Lists that are one item longer than some of these.
[[nodiscard]] std::vector<Case> extendedCases(const Ranges& ranges, std::span<const Case> lists);

}  // namespace nimscope::patterns
