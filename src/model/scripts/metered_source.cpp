#include "model/scripts/sandbox.h"

#include <algorithm>
#include <vector>

namespace nimscope {
namespace {

// The length of the string such as [==[...]==] that the text starts with, or 0.
std::size_t longStringAt(std::string_view text) {
    const std::size_t second = text.find_first_not_of('=', 1);
    if (!text.starts_with('[') || second == std::string_view::npos || text[second] != '[') {
        return 0;
    }
    const std::string close = ']' + std::string(second - 1, '=') + ']';
    return std::min(text.find(close, second), text.size()) + close.size();
}

// The length of the comment, string, word or other character that the text starts with.
std::size_t tokenAt(std::string_view text) {
    if (text.starts_with("--")) {
        const std::size_t block = longStringAt(text.substr(2));
        return block > 0 ? 2 + block : text.find_first_of("\r\n");
    }
    if (text[0] == '"' || text[0] == '\'') {
        std::size_t end = 1;
        while (end < text.size() && text[end] != text[0]) {
            end += text[end] == '\\' ? 2 : 1;
        }
        return end + 1;
    }
    const std::size_t word =
        text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    return std::max({word, longStringAt(text), std::size_t{1}});
}

std::vector<std::string_view> tokensOf(std::string_view rest) {
    std::vector<std::string_view> tokens;
    while (!rest.empty()) {
        const std::string_view token = rest.substr(0, tokenAt(rest));
        rest.remove_prefix(token.size());
        if (!token.starts_with("--") && token.find_first_not_of(" \t\n\v\f\r") == 0) {
            tokens.push_back(token);
        }
    }
    return tokens;
}

}  // namespace

std::optional<MeteredSource> metered(std::string_view source) {
    const std::vector<std::string_view> tokens = tokensOf(source);
    if (std::ranges::any_of(tokens, [](std::string_view token) { return token.starts_with("_METER"); })) {
        return std::nullopt;
    }
    std::string text = "local _METER, _METER1, _METER2, _METER3 = ... return function(...) ";
    const char* copied = source.data();
    const auto insertBefore = [&](std::string_view token, std::string_view code) {
        text.append(std::exchange(copied, token.data()), token.data()).append(code);
    };
    const auto drop = [&](std::string_view token) {
        insertBefore(token, "");
        copied += token.size();
    };
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        // A numeric for whose bounds hold a function counts as any other loop.
        const auto headEnd = *token != "for" || token[2] != "="
                                 ? token
                                 : std::find_if(token, tokens.end(), [](std::string_view word) {
                                       return word == "do" || word == "function";
                                   });
        if (*token == "for" && *headEnd == "do") {
            drop(token[0]);
            drop(token[1]);
            insertBefore(token[2], "_METER1, _METER2, _METER3 = _METER(");
            drop(token[2]);
            insertBefore(*headEnd, ", 1) for " + std::string(token[1]) + " = _METER1, _METER2, _METER3 ");
        } else if (*token == "for" || *token == "while" || *token == "repeat" || *token == "goto") {
            insertBefore(*token, "_METER(nil) ");
        } else if (*token == "function") {
            insertBefore(std::find(token, tokens.end(), ")")[1], " _METER(); ");
        }
    }
    insertBefore(source.substr(source.size()), "\nend");
    return MeteredSource{std::move(text), tokens.size()};
}

}  // namespace nimscope
