#include "model/support/unicode.h"

#include <fmt/format.h>

#include <utf8.h>
#include <cstdint>

#include "model/support/encodings.h"

namespace nimscope {

char32_t nextCharacter(std::string_view text, std::size_t& offset) {
    const std::string_view bytes = text.substr(offset, 4);
    const char* next = bytes.data();
    const bool valid = utf8::find_invalid(bytes) != 0;
    const char32_t character = valid ? utf8::unchecked::next(next) : invalidCharacter;
    offset += valid ? static_cast<std::size_t>(next - bytes.data()) : 1;
    return character;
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

Message notUtf8() {
    return phrase("Input", "this is not UTF-8 text; name its encoding, such as GBK, CP1252 or UTF-16LE");
}

bool needsConverting(std::string_view start, const std::string& encoding) {
    return !encoding.empty() || start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff");
}

std::string decodeText(std::string bytes, const std::string& encoding) {
    if (needsConverting(bytes, encoding)) {
        const std::string name = encoding.empty() ? "UTF-16" : encoding;
        auto [text, whole] = convertToUtf8(std::move(bytes), name);
        if (!whole) {
            throw badInput(phrase("Input", "this is not %1 text").with(userText(name)),
                           placeOf(text, text.size(), 1));
        }
        bytes = std::move(text);
    } else if (bytes.find('\0') < 4) {
        throw badInput(notUtf8());
    }
    return std::move(bytes.erase(0, utf8::starts_with_bom(bytes) ? 3 : 0));
}

std::string excerpt(std::string_view text, std::size_t longest) {
    std::string shown;
    std::size_t offset = 0;
    for (std::size_t count = 0; count < longest && offset < text.size(); ++count) {
        const char32_t character = nextCharacter(text, offset);
        if (character < U' ' || (character >= 0x7f && character < 0xa0)) {
            shown += fmt::format("\\x{:02x}", static_cast<std::uint32_t>(character));
        } else {
            utf8::append(character, shown);
        }
    }
    return offset < text.size() ? shown + "..." : shown;
}

}  // namespace nimscope
