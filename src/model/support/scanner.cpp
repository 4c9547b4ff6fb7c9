#include "model/support/scanner.h"

#include "model/support/unicode.h"

namespace nimscope {
namespace {

bool isDigit(char32_t c) { return c >= U'0' && c <= U'9'; }
bool isLetter(char32_t c) { return (c >= U'a' && c <= U'z') || (c >= U'A' && c <= U'Z') || c == U'_'; }
bool isSpace(char32_t c) { return c == U' ' || (c >= U'\t' && c <= U'\r'); }
bool isWordPart(char32_t c) { return isDigit(c) || isLetter(c) || c == U'.'; }

std::uint64_t readLastCount(Scanner& scanner, std::uint64_t limit) {
    const std::uint64_t count = scanner.readCount(limit);
    if (scanner.peek() != Scanner::end) {
        scanner.failExpecting(phrase("Input", "nothing after the number"));
    }
    return count;
}

}  // namespace

char32_t Scanner::peekAdjacent() const {
    if (offset_ == text_.size()) {
        return end;
    }
    const auto byte = static_cast<unsigned char>(text_[offset_]);
    std::size_t offset = offset_;
    return byte < 0x80 ? byte : toPlain(nextCharacter(text_, offset));
}

void Scanner::advance() {
    if (static_cast<unsigned char>(text_[offset_]) < 0x80) {
        ++offset_;
    } else {
        static_cast<void>(nextCharacter(text_, offset_));
    }
}

Scanner Scanner::here() {
    while (isSpace(peekAdjacent())) {
        advance();
    }
    return *this;
}

char32_t Scanner::peek() { return here().peekAdjacent(); }

bool Scanner::atDigit() { return isDigit(peek()); }

bool Scanner::accept(char32_t character) {
    if (peek() != character) {
        return false;
    }
    advance();
    return true;
}

void Scanner::expect(char32_t character) {
    if (!accept(character)) {
        failExpecting(userText({'"', static_cast<char>(character), '"'}));
    }
}

std::string Scanner::readName() {
    std::string name;
    for (char32_t c = peek(); isLetter(c) || (!name.empty() && isDigit(c)); c = peekAdjacent()) {
        name += static_cast<char>(c >= U'A' && c <= U'Z' ? c - U'A' + U'a' : c);
        advance();
    }
    return name;
}

std::string Scanner::readDigits() {
    std::string digits;
    for (char32_t c = peek(); isDigit(c); c = peekAdjacent()) {
        digits += static_cast<char>(c);
        advance();
    }
    return digits;
}

std::uint64_t Scanner::readCount(std::uint64_t limit) {
    const Scanner start = here();
    Wide count = 0;
    for (char32_t c = peekAdjacent(); isDigit(c) && count <= limit; c = peekAdjacent()) {
        count = (count * 10) + (c - U'0');
        advance();
    }
    // 10^18 spares counting zeros.
    if (Scanner ahead = *this;
        count > 1 && ahead.peekAdjacent() == U'^' && ahead.accept(U'^') && isDigit(ahead.peekAdjacent())) {
        const Wide base = std::exchange(count, 1);
        const std::string digits = ahead.readDigits();
        for (int exponent = digits.size() > 3 ? 999 : std::stoi(digits);
             exponent > 0 && count <= limit && base <= limit; --exponent) {
            count *= base;
        }
        if (count > limit || base > limit) {
            const std::string_view power = text_.substr(start.offset_, ahead.offset_ - start.offset_);
            start.fail(expectedButFound(phrase("Input", "a count of at most %1").with(limit), power),
                       characterCount(power));
        }
        *this = ahead;
    }
    if (offset_ == start.offset_ || count > limit || isWordPart(peekAdjacent())) {
        const std::string_view word = start.nextWord();
        start.fail(whyNotACount(word, limit), characterCount(word));
    }
    return static_cast<std::uint64_t>(count);
}

std::string_view Scanner::nextWord() const {
    Scanner ahead = *this;
    const char32_t first = ahead.peekAdjacent();
    if (first != end) {
        ahead.advance();
    }
    while ((isWordPart(first) || first == U'-') && isWordPart(ahead.peekAdjacent())) {
        ahead.advance();
    }
    return text_.substr(offset_, ahead.offset_ - offset_);
}

void Scanner::fail(Message cause, std::size_t length, Error::Kind kind) const {
    throw Error(kind, std::move(cause), placeOf(text_, offset_, length));
}

void Scanner::failExpecting(Message expected) const {
    const Scanner token = Scanner(*this).here();
    const std::string_view word = token.nextWord();
    token.fail(expectedButFound(std::move(expected), word), characterCount(word));
}

void Scanner::failExpectingCharacter(Message expected) const {
    const Scanner token = Scanner(*this).here();
    Scanner ahead = token;
    if (ahead.peekAdjacent() != end) {
        ahead.advance();
    }
    const std::string_view character = text_.substr(token.offset_, ahead.offset_ - token.offset_);
    token.fail(expectedButFound(std::move(expected), character), characterCount(character));
}

Message expectedButFound(Message expected, std::string_view word) {
    if (word.empty()) {
        return phrase("Input", "expected %1, found the end of the input").with(std::move(expected));
    }
    if (word.find('\0') != std::string_view::npos || excerpt(word).find("\ufffd") != std::string::npos) {
        return notUtf8();
    }
    return phrase("Input", "expected %1, found \"%2\"").with(std::move(expected), userText(excerpt(word)));
}

Message whyNotACount(std::string_view word, std::uint64_t limit) {
    Scanner scanner(word);
    const bool negative = scanner.accept(U'-');
    const bool digits = !scanner.readDigits().empty();
    if (negative && digits) {
        return expectedButFound(phrase("Input", "a count of 0 or more"), word);
    }
    if (digits && scanner.peek() == Scanner::end) {
        return expectedButFound(phrase("Input", "a count of at most %1").with(limit), word);
    }
    return expectedButFound(digits ? phrase("Input", "a whole number in plain digits") : phrase("Input", "a count"),
                            word);
}

std::uint64_t parseCount(std::string_view text) {
    Scanner scanner(text);
    return readLastCount(scanner, limits::count);
}

std::int64_t parseInteger(std::string_view text) {
    Scanner scanner(text);
    if (scanner.accept(U'-')) {
        return -static_cast<std::int64_t>(readLastCount(scanner, 2 * limits::count));
    }
    return static_cast<std::int64_t>(readLastCount(scanner, limits::count));
}

}  // namespace nimscope
