#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "model/support/error.h"

namespace nimscope {

// Reads the notation from UTF-8 text. It skips spaces between tokens, and sees full-width forms as
// ASCII. It is cheap to copy, so a copy serves to look ahead or to remember a place for an error.
class Scanner {
public:
    static constexpr char32_t end = 0xffffffff;

    explicit Scanner(std::string_view text) : text_(text) {}

    // Skips spaces, and returns a copy that stands at the next token.
    Scanner here();
    [[nodiscard]] char32_t peek();
    // The very next character, which may be a space.
    [[nodiscard]] char32_t peekAdjacent() const;
    [[nodiscard]] bool atDigit();
    [[nodiscard]] std::size_t offset() const { return offset_; }

    bool accept(char32_t character);
    void expect(char32_t character);
    // In lower case. Empty if no letter is next.
    std::string readName();
    std::string readDigits();
    std::uint64_t readCount(std::uint64_t limit = limits::count);

    [[noreturn]] void fail(Message cause, std::size_t length, Error::Kind kind = Error::Kind::BadInput) const;
    // "expected ..., found ...", about the next token.
    [[noreturn]] void failExpecting(Message expected) const;
    // The same, about the next character alone.
    [[noreturn]] void failExpectingCharacter(Message expected) const;

private:
    void advance();
    [[nodiscard]] std::string_view nextWord() const;

    std::string_view text_;
    std::size_t offset_ = 0;
};

// An empty word is the end of the input.
[[nodiscard]] Message expectedButFound(Message expected, std::string_view word);
// Why `word` is not a count of at most `limit`.
[[nodiscard]] Message whyNotACount(std::string_view word, std::uint64_t limit = limits::count);
// Reads text that holds one count and nothing else.
[[nodiscard]] std::uint64_t parseCount(std::string_view text);
// Likewise, but it may have a minus sign, and go as far below 0 as a bag's d can.
[[nodiscard]] std::int64_t parseInteger(std::string_view text);

}  // namespace nimscope
