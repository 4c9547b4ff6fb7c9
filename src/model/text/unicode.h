#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "model/support/error.h"

namespace nimscope {

inline constexpr char32_t invalidCharacter = 0xfffd;

// Decodes the UTF-8 character at `offset` and moves past it. A bad byte gives invalidCharacter.
[[nodiscard]] char32_t nextCharacter(std::string_view text, std::size_t& offset);
void appendUtf8(std::string& text, char32_t character);
[[nodiscard]] std::size_t characterCount(std::string_view text);

// Maps full-width forms, typeset signs and unusual spaces to the ASCII that they stand for.
[[nodiscard]] char32_t toPlain(char32_t character);

// The line and column of a byte of the text.
[[nodiscard]] Place placeOf(std::string_view text, std::size_t offset, std::size_t length);

[[nodiscard]] bool isUtf8(std::string_view bytes);
// Empty if the bytes are not text in that encoding, which is named as iconv names it.
[[nodiscard]] std::optional<std::string> convertToUtf8(std::string bytes, const char* encoding);
[[nodiscard]] bool looksLikeUtf16(std::string_view bytes);
// A file's bytes as UTF-8, without a byte order mark. UTF-16 is converted.
[[nodiscard]] std::string decodeText(std::string bytes);

// The start of a piece of input, safe to show in a message: short, valid, and without control codes.
[[nodiscard]] std::string excerpt(std::string_view text, std::size_t longest = 32);

}  // namespace nimscope
