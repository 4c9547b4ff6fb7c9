#pragma once

#include <string>

// The system's conversions of text: iconv, or the code pages of Windows. An encoding is named as iconv names it.
namespace nimscope {

struct ConvertedText {
    std::string utf8;   // up to the first bytes that are not in the encoding
    bool whole = true;  // there were none
};

// Throws Error if the system does not know the encoding.
[[nodiscard]] ConvertedText convertToUtf8(std::string bytes, const std::string& encoding);
[[nodiscard]] bool canEncode(const std::string& encoding, char32_t character);

}  // namespace nimscope
