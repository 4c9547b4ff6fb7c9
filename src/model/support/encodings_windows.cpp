#ifdef _WIN32

#include <utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include "model/support/encodings.h"
#include "model/support/unicode.h"

// Last, as its macros would rename things in the other headers.
#include <windows.h>

namespace nimscope {
namespace {

// In capitals, without "-" and "_".
std::string plainName(const std::string& encoding) {
    std::string name;
    for (const char letter : encoding) {
        if (letter != '-' && letter != '_') {
            name += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
        }
    }
    return name;
}

// 0 if there is none.
unsigned codePageOf(const std::string& name) {
    static const std::map<std::string, unsigned> named{
        {"BIG5", 950},
        {"EUCCN", 936},
        {"EUCJP", 20932},
        {"EUCKR", 949},
        {"GB2312", 936},
        {"GBK", 936},
        {"KOI8R", 20866},
        {"KOI8U", 21866},
        {"LATIN1", 28591},
        {"LATIN2", 28592},
        {"SJIS", 932},
        {"SHIFTJIS", 932},
        {"MACINTOSH", 10000},
        {"GB18030", IsValidCodePage(54936) ? 54936 : 936}};  // Wine has only the part that is GBK
    if (const auto found = named.find(name); found != named.end()) {
        return found->second;
    }
    for (const auto& [lead, first] :
         {std::pair<std::string_view, unsigned>("CP", 0), {"WINDOWS", 0}, {"IBM", 0}, {"ISO8859", 28590}}) {
        unsigned number = 0;
        const char* const end = name.data() + name.size();
        // The numbers below 37 stand for whichever code page is in use.
        if (name.starts_with(lead) && std::from_chars(name.data() + lead.size(), end, number).ptr == end &&
            number > 0 && number < 0x10000 && first + number >= 37 && IsValidCodePage(first + number)) {
            return first + number;
        }
    }
    return 0;
}

ConvertedText fromUnits(const auto& units, bool whole) {
    ConvertedText converted{{}, whole};
    try {
        if constexpr (sizeof(units[0]) == 2) {
            utf8::utf16to8(units.begin(), units.end(), std::back_inserter(converted.utf8));
        } else {
            utf8::utf32to8(units.begin(), units.end(), std::back_inserter(converted.utf8));
        }
    } catch (const utf8::exception&) {
        converted.whole = false;
    }
    return converted;
}

// `order` is "LE", "BE", or empty if a mark at the start may say.
template <typename Unit>
ConvertedText fromUnicode(std::string_view bytes, std::string_view order) {
    constexpr std::size_t width = sizeof(Unit);
    const bool bigEndian =
        order.empty() ? bytes.starts_with(std::string(width - 2, '\0') + "\xfe\xff") : order == "BE";
    std::basic_string<Unit> units(bytes.size() / width, 0);
    for (std::size_t at = 0; at < units.size() * width; ++at) {
        const std::size_t place = bigEndian ? width - 1 - (at % width) : at % width;
        units[at / width] |= static_cast<Unit>(Unit{static_cast<unsigned char>(bytes[at])} << (8 * place));
    }
    units.erase(0, order.empty() && units.starts_with(Unit{0xfeff}) ? 1 : 0);
    return fromUnits(units, bytes.size() % width == 0);
}

// Returns how many units they make, or 0 unless all the bytes are in the code page. A file has at most 2^30.
int widen(unsigned codePage, std::string_view bytes, wchar_t* units = nullptr, int room = 0) {
    return MultiByteToWideChar(codePage, MB_ERR_INVALID_CHARS, bytes.data(), static_cast<int>(bytes.size()), units,
                               room);
}

// Windows does not say where it failed, so this goes one character at a time.
std::size_t validLength(unsigned codePage, std::string_view bytes) {
    std::size_t valid = 0;
    for (std::size_t length = 1; length <= 4 && valid + length <= bytes.size(); ++length) {
        if (widen(codePage, bytes.substr(valid, length)) > 0) {
            valid += std::exchange(length, 0);
        }
    }
    return valid;
}

ConvertedText fromCodePage(unsigned codePage, std::string_view bytes) {
    const std::string_view valid =
        widen(codePage, bytes) > 0 ? bytes : bytes.substr(0, validLength(codePage, bytes));
    std::wstring units(widen(codePage, valid), 0);
    widen(codePage, valid, units.data(), static_cast<int>(units.size()));
    return fromUnits(units, valid.size() == bytes.size());
}

}  // namespace

ConvertedText convertToUtf8(std::string bytes, const std::string& encoding) {
    const std::string name = plainName(encoding);
    if (name == "UTF8" || name == "ASCII" || name == "USASCII") {
        const auto end = name == "UTF8" ? utf8::find_invalid(bytes.begin(), bytes.end())
                                        : std::ranges::find_if(bytes, [](char byte) { return (byte & 0x80) != 0; });
        const bool whole = end == bytes.end();
        bytes.erase(end, bytes.end());
        return {std::move(bytes), whole};
    }
    for (const std::string order : {"", "LE", "BE"}) {
        if (name == "UTF16" + order) {
            return fromUnicode<char16_t>(bytes, order);
        }
        if (name == "UTF32" + order) {
            return fromUnicode<char32_t>(bytes, order);
        }
    }
    if (const unsigned codePage = codePageOf(name)) {
        return fromCodePage(codePage, bytes);
    }
    throw badInput(phrase("Input", "unknown encoding \"%1\"; name a code page, such as CP936")
                       .with(userText(excerpt(encoding))));
}

bool canEncode(const std::string& encoding, char32_t character) {
    const unsigned codePage = codePageOf(plainName(encoding));
    const auto unit = static_cast<wchar_t>(character);
    BOOL replaced = FALSE;
    std::array<char, 4> bytes{};
    return codePage != 0 && unit == character &&
           WideCharToMultiByte(codePage, WC_NO_BEST_FIT_CHARS, &unit, 1, bytes.data(), bytes.size(), nullptr,
                               &replaced) > 0 &&
           !replaced &&
           // Code page 936 is GBK, which adds its characters to GB2312 where a byte is lower.
           (encoding != "GB2312" || unit < 0x80 ||
            (static_cast<unsigned char>(bytes[0]) > 0xa0 && static_cast<unsigned char>(bytes[1]) > 0xa0));
}

}  // namespace nimscope

#endif
