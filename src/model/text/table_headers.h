#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace nimscope {

// What a column holds, going by its header in English, Chinese or Japanese.
enum class Header : std::uint8_t { Unknown, RowNumber, Size, Gold, Silver, Total };

[[nodiscard]] Header headerOf(std::string_view text);
// In a table of values, RowNumber heads n and Size heads the values.
[[nodiscard]] Header valueHeaderOf(std::string_view text);
// GB18030 or CP932, if the bytes are not UTF-8 and their top has a header as spreadsheets in China or Japan save
// it. Otherwise it is empty.
[[nodiscard]] std::string encodingOfHeaders(std::string_view bytes);

}  // namespace nimscope
