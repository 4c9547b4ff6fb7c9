#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/core/position.h"

// Positions that have names, such as G, which other positions may use as terms. Letter case does not matter.
namespace nimscope {

struct NamedPosition {
    std::string name;  // as its author wrote it
    // Empty where it may not be used, because it is made from the position that is being read.
    std::optional<Position> position;
};
using Names = std::vector<NamedPosition>;

// As parsePosition() in notation.h. A name stands for the games of its position, or inside a value for their value.
[[nodiscard]] Position parsePosition(std::string_view text, const Job& job, const Scripts& scripts,
                                     const Names& names);

// Returns the form in which names are compared.
[[nodiscard]] std::string foldedName(std::string_view name);
// Throws Error unless the text is one word.
void checkIsWord(std::string_view name);
// Throws Error unless it is also a word that the notation has no other use for.
void checkName(std::string_view name, const Scripts& scripts);
// Returns each word that the text uses as a name, once, as it is first written. The text need not be readable.
[[nodiscard]] std::vector<std::string> namesIn(std::string_view text);
[[nodiscard]] std::string withNameReplaced(std::string_view text, std::string_view name, std::string_view by);

}  // namespace nimscope
