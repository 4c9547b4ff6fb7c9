#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace nimscope {

inline constexpr char32_t invalidCharacter = 0xfffd;

// Decodes the UTF-8 character at `offset` and moves past it. A bad byte gives invalidCharacter.
[[nodiscard]] char32_t nextCharacter(std::string_view text, std::size_t& offset);
void appendUtf8(std::string& text, char32_t character);
[[nodiscard]] std::size_t characterCount(std::string_view text);

// Maps full-width forms, typeset signs and unusual spaces to the ASCII that they stand for.
[[nodiscard]] char32_t toPlain(char32_t character);

[[nodiscard]] bool looksLikeUtf16(std::string_view bytes);
// A file's bytes as UTF-8, without a byte order mark. UTF-16 is converted.
[[nodiscard]] std::string decodeText(std::string bytes);

// The start of a piece of input, safe to show in a message: short, valid, and without control codes.
[[nodiscard]] std::string excerpt(std::string_view text);

}  // namespace nimscope
