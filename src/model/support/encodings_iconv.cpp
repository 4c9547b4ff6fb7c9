#ifndef _WIN32

#include <iconv.h>
#include <utf8.h>

#include <array>
#include <cstdint>
#include <memory>

#include "model/support/encodings.h"
#include "model/support/unicode.h"

namespace nimscope {
namespace {

using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)>;

// Null if a name is unknown.
Converter openConverter(const char* to, const char* from) {
    iconv_t converter = iconv_open(to, from);
    return {reinterpret_cast<std::intptr_t>(converter) == -1 ? nullptr : converter, iconv_close};
}

}  // namespace

ConvertedText convertToUtf8(std::string bytes, const std::string& encoding) {
    const Converter converter = openConverter("UTF-8", encoding.c_str());
    if (!converter) {
        throw badInput(phrase("Input", "unknown encoding \"%1\"; \"iconv -l\" lists the names")
                           .with(userText(excerpt(encoding))));
    }
    std::string text(3 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter.get(), &in, &unread, &out, &room);
    iconv(converter.get(), nullptr, nullptr, &out, &room);  // some encodings hold back the last character
    text.resize(text.size() - room);
    return {std::move(text), unread == 0};
}

bool canEncode(const std::string& encoding, char32_t character) {
    std::string text;
    utf8::append(character, text);
    std::array<char, 4> encoded{};
    char* in = text.data();
    char* out = encoded.data();
    std::size_t unread = text.size();
    std::size_t room = encoded.size();
    const Converter converter = openConverter(encoding.c_str(), "UTF-8");
    return converter && iconv(converter.get(), &in, &unread, &out, &room) == 0;
}

}  // namespace nimscope

#endif
