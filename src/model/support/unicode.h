#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "model/support/error.h"

namespace nimscope {

inline constexpr char32_t invalidCharacter = 0xfffd;

// Decodes the UTF-8 character at `offset` and moves past it. A bad byte gives invalidCharacter.
[[nodiscard]] char32_t nextCharacter(std::string_view text, std::size_t& offset);
[[nodiscard]] std::size_t characterCount(std::string_view text);

// Maps full-width forms, typeset signs and unusual spaces to the ASCII that they stand for.
[[nodiscard]] char32_t toPlain(char32_t character);

// The line and column of a byte of the text.
[[nodiscard]] Place placeOf(std::string_view text, std::size_t offset, std::size_t length);

[[nodiscard]] Message notUtf8();
// Whether decodeText() would have to convert bytes that start so.
[[nodiscard]] bool needsConverting(std::string_view start, const std::string& encoding);
// Turns a file's bytes into UTF-8 without a byte order mark. The encoding is named as iconv names it. With no name,
// it is UTF-16 after that mark, and otherwise the bytes are kept. Throws Error if they are not in that encoding.
[[nodiscard]] std::string decodeText(std::string bytes, const std::string& encoding = {});

// The start of a piece of input, safe to show in a message: short, valid, and without control codes.
[[nodiscard]] std::string excerpt(std::string_view text, std::size_t longest = 32);

}  // namespace nimscope
