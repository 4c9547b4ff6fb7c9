#pragma once

#include <string>
#include <string_view>

namespace nimscope::test {

// Gives bytes to the reader that tests/fixtures has a folder for: notation, table, graph, judge or document.
// Returns whether it took them. Refusing with Error is fine. What it takes must print and read back
// the same; if not, this throws std::logic_error.
bool feedReader(std::string_view reader, const std::string& bytes);

}  // namespace nimscope::test
