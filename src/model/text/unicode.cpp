#include "model/text/unicode.h"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cstdint>

#include "model/support/error.h"

namespace nimscope {
namespace {

bool isSurrogate(char32_t character) { return character >= 0xd800 && character < 0xe000; }

std::string fromUtf16(std::string_view bytes) {
    const bool bigEndian = bytes.starts_with("\xfe\xff") || bytes[0] == '\0';
    const auto unitAt = [&](std::size_t at) {
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return static_cast<char32_t>(bigEndian ? (first << 8U) | second : (second << 8U) | first);
    };
    if (bytes.size() % 2 != 0) {
        throw Error(Error::Kind::BadInput, phrase("Input", "this UTF-16 text ends in the middle of a character"));
    }
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        char32_t character = unitAt(at);
        if ((character & 0xfc00U) == 0xd800 && at + 2 < bytes.size() && (unitAt(at + 2) & 0xfc00U) == 0xdc00) {
            at += 2;
            character = 0x10000 + ((character & 0x3ffU) << 10U) + (unitAt(at) & 0x3ffU);
        }
        appendUtf8(text, isSurrogate(character) ? invalidCharacter : character);
    }
    return text;
}

}  // namespace

char32_t nextCharacter(std::string_view text, std::size_t& offset) {
    const auto lead = static_cast<unsigned char>(text[offset++]);
    if (lead < 0x80) {
        return lead;
    }
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || offset + length - 1 > text.size()) {
        return invalidCharacter;
    }
    char32_t character = lead & (0x7fU >> length);
    for (const char byte : text.substr(offset, length - 1)) {
        if ((static_cast<unsigned char>(byte) & 0xc0U) != 0x80) {
            return invalidCharacter;
        }
        character = (character << 6U) | (static_cast<unsigned char>(byte) & 0x3fU);
    }
    constexpr std::array<char32_t, 3> smallest{0x80, 0x800, 0x10000};
    if (character < smallest[length - 2] || character > 0x10ffff || isSurrogate(character)) {
        return invalidCharacter;
    }
    offset += length - 1;
    return character;
}

void appendUtf8(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    unsigned following =
        1U + static_cast<unsigned>(character >= 0x800) + static_cast<unsigned>(character >= 0x10000);
    text += static_cast<char>((0xff80U >> following) | (character >> (6 * following)));
    while (following-- > 0) {
        text += static_cast<char>(0x80U | ((character >> (6 * following)) & 0x3fU));
    }
}

std::size_t characterCount(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t offset = 0; offset < text.size(); ++count) {
        static_cast<void>(nextCharacter(text, offset));
    }
    return count;
}

char32_t toPlain(char32_t character) {
    if (character >= U'！' && character <= U'～') {
        return character - U'！' + U'!';
    }
    switch (character) {
        case U'−':
            return U'-';
        case U'∗':
            return U'*';
        case U'、':
            return U',';
        case 0x00a0:  // no-break space
        case 0x2009:  // thin space
        case 0x202f:  // narrow no-break space
        case 0x3000:  // ideographic space
            return U' ';
        default:
            return character;
    }
}

bool looksLikeUtf16(std::string_view bytes) {
    return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff") ||
           (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'));
}

std::string decodeText(std::string bytes) {
    if (looksLikeUtf16(bytes)) {
        bytes = fromUtf16(bytes);
    }
    if (bytes.starts_with("\xef\xbb\xbf")) {
        bytes.erase(0, 3);
    }
    return bytes;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 32;
    std::string shown;
    std::size_t offset = 0;
    for (std::size_t count = 0; count < longest && offset < text.size(); ++count) {
        const char32_t character = nextCharacter(text, offset);
        if (character < U' ' || (character >= 0x7f && character < 0xa0)) {
            shown += fmt::format("\\x{:02x}", static_cast<std::uint32_t>(character));
        } else {
            appendUtf8(shown, character);
        }
    }
    return offset < text.size() ? shown + "..." : shown;
}

}  // namespace nimscope
