#include "model/scripts/lua_tokens.h"

#include <algorithm>
#include <array>
#include <string>

namespace nimscope {
namespace {

// The length of the string such as [==[...]==] that the text starts with, or 0.
std::size_t longStringAt(std::string_view text) {
    const std::size_t second = text.starts_with('[') ? text.find_first_not_of('=', 1) : std::string_view::npos;
    if (second == std::string_view::npos || text[second] != '[') {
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

bool isString(std::string_view token) {
    return token.size() > 1 && (token[0] == '"' || token[0] == '\'' || token[0] == '[');
}

// Whether an expression can end with this token and then be called.
bool endsCallee(std::string_view token) {
    static constexpr std::array<std::string_view, 18> keywords{
        "and", "do",    "else", "elseif", "end",    "for",    "function", "goto",  "if",
        "in",  "local", "not",  "or",     "repeat", "return", "then",     "until", "while"};
    const char first = token.empty() ? ' ' : token[0];
    const bool isName = (first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z') || first == '_';
    return isName ? std::ranges::count(keywords, token) == 0 : first == ')' || token == "]";
}

}  // namespace

LuaTokens::LuaTokens(std::string_view source) : source_(source) {
    for (std::string_view rest = source; !rest.empty();) {
        const std::string_view token = rest.substr(0, tokenAt(rest));
        rest.remove_prefix(token.size());
        if (!token.starts_with("--") && token.find_first_not_of(" \t\n\v\f\r") == 0) {
            tokens_.push_back(token);
        }
    }
}

std::size_t LuaTokens::find(std::size_t index, std::string_view one, std::string_view other) const {
    while (index < size() && tokens_[index] != one && tokens_[index] != other) {
        ++index;
    }
    return index;
}

bool LuaTokens::isField(std::size_t index) const {
    return (*this)[index - 1] == ":" || ((*this)[index - 1] == "." && (*this)[index - 2] != ".");
}

bool LuaTokens::isAssignment(std::size_t index) const {
    const std::string_view before = (*this)[index - 1];
    const bool endsComparison = before.size() == 1 && before.data() + 1 == (*this)[index].data() &&
                                std::string_view("=<>~").find(before) != std::string_view::npos;
    return (*this)[index] == "=" && (*this)[index + 1] != "=" && !endsComparison;
}

bool LuaTokens::isCalled(std::size_t index) const {
    const std::string_view next = (*this)[index + 1];
    return endsCallee((*this)[index]) && (next == "(" || next == "{" || isString(next)) &&
           (*this)[index - 1] != "function";
}

bool LuaTokens::mentions(std::string_view name) const {
    for (std::size_t index = find(0, name); index < size(); index = find(index + 1, name)) {
        if (!isField(index)) {
            return true;
        }
    }
    return false;
}

bool LuaTokens::callsWithoutDefining(std::string_view name) const {
    bool calls = false;
    for (std::size_t index = find(0, name); index < size(); index = find(index + 1, name)) {
        if (!isField(index) && (*this)[index - 1] != "local" &&
            ((*this)[index - 1] == "function" || isAssignment(index + 1))) {
            return false;
        }
        calls = calls || (!isField(index) && isCalled(index));
    }
    return calls;
}

bool LuaTokens::onlyCalls(std::string_view name) const {
    for (std::size_t index = find(0, name); index < size(); index = find(index + 1, name)) {
        if (!isField(index) && !isCalled(index)) {
            return false;
        }
    }
    return true;
}

std::vector<std::string_view> LuaTokens::strings() const {
    std::vector<std::string_view> found;
    int depth = 0;  // of brackets, inside such a call
    for (std::size_t index = 0; index < size(); ++index) {
        const std::string_view token = tokens_[index];
        const std::string_view before = (*this)[index - 1];
        if (token == "(" && (depth > 0 || before == "label" || before == "print")) {
            ++depth;
        } else if (token == ")" && depth > 0) {
            --depth;
        } else if (depth == 0 && isString(token) && token[0] != '[') {
            found.push_back(token.substr(1, token.size() - 2));
        }
    }
    return found;
}

int LuaTokens::lineOfKey(std::string_view name) const {
    for (std::size_t index = size(); index-- > 0;) {
        if (tokens_[index] == name && isAssignment(index + 1)) {
            return 1 + static_cast<int>(std::count(source_.data(), tokens_[index].data(), '\n'));
        }
    }
    return 0;
}

}  // namespace nimscope
