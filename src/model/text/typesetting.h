#pragma once

#include <string>
#include <string_view>

// Both take a value or a formula in the ASCII notation.
namespace nimscope {

// As in books, with ↑, ∗ and ±. It still reads back.
[[nodiscard]] std::string toBookStyle(std::string_view ascii);
// For math mode, with no package.
[[nodiscard]] std::string toLatex(std::string_view ascii);

}  // namespace nimscope
