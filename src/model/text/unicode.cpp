#include "model/text/unicode.h"

#include <fmt/format.h>

#include <iconv.h>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>

#include "model/support/error.h"

namespace nimscope {
namespace {

bool isSurrogate(char32_t character) { return character >= 0xd800 && character < 0xe000; }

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

Place placeOf(std::string_view text, std::size_t offset, std::size_t length) {
    Place place{1, 1, length};
    std::size_t lineStart = 0;
    for (std::size_t at = 0; at < offset; ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && text.substr(at + 1, 1) != "\n")) {
            ++place.line;
            lineStart = at + 1;
        }
    }
    place.column += characterCount(text.substr(lineStart, offset - lineStart));
    return place;
}

bool isUtf8(std::string_view bytes) {
    for (std::size_t offset = 0; offset < bytes.size();) {
        const std::size_t start = offset;
        if (nextCharacter(bytes, offset) == invalidCharacter && offset == start + 1) {
            return false;
        }
    }
    return true;
}

std::optional<std::string> convertToUtf8(std::string bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    const std::unique_ptr<void, decltype(&iconv_close)> closer(converter, iconv_close);
    std::string text(3 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &in, &unread, &out, &room);
    text.resize(text.size() - room);
    return unread == 0 ? std::optional(std::move(text)) : std::nullopt;
}

bool looksLikeUtf16(std::string_view bytes) {
    return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff") ||
           (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'));
}

std::string decodeText(std::string bytes) {
    if (looksLikeUtf16(bytes)) {
        const bool bigEndian = bytes.starts_with("\xfe\xff") || bytes[0] == '\0';
        std::optional<std::string> text = convertToUtf8(std::move(bytes), bigEndian ? "UTF-16BE" : "UTF-16LE");
        if (!text) {
            throw Error(Error::Kind::BadInput, phrase("Input", "this is not text, or it is damaged UTF-16"));
        }
        bytes = *std::move(text);
    }
    if (bytes.starts_with("\xef\xbb\xbf")) {
        bytes.erase(0, 3);
    }
    return bytes;
}

std::string excerpt(std::string_view text, std::size_t longest) {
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
