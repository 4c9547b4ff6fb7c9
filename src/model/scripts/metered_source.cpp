#include "model/scripts/sandbox.h"

#include <set>

#include "model/scripts/lua_tokens.h"

namespace nimscope {
namespace {

// Finds the loops whose turns may come in any order: all that such a loop does is to offer options.
class OrderFreeLoops {
public:
    explicit OrderFreeLoops(const LuaTokens& tokens) : tokens_(tokens) {
        if (tokens.mentions("_G") || tokens.mentions("_ENV")) {
            return;
        }
        for (const char* name : {"move", "split", "score", "label", "with", "without", "min", "max", "abs", "gcd",
                                 "isprime", "sum", "xor"}) {
            if (tokens.onlyCalls(name)) {
                harmless_.insert(name);
            }
        }
        mathIsUntouched_ = true;
        for (std::size_t at = tokens.find(0, "math"); at < tokens.size(); at = tokens.find(at + 1, "math")) {
            mathIsUntouched_ = mathIsUntouched_ && tokens[at - 1] != "function" && tokens[at + 1] == "." &&
                               (tokens.isCalled(at + 2) || tokens[at + 2] == "huge");
        }
    }

    // `index` is that of the first token of the loop's body.
    [[nodiscard]] bool has(std::size_t index) const {
        for (int depth = 1; depth > 0 && index < tokens_.size(); ++index) {
            const std::string_view token = tokens_[index];
            if (token == "break" || token == "return" || token == "goto" || token == "function" ||
                token == "repeat" || (tokens_.isAssignment(index) && !declares(index)) ||
                (tokens_.isCalled(index) && !isHarmless(index))) {
                return false;
            }
            depth += static_cast<int>(token == "do" || token == "if") - static_cast<int>(token == "end");
        }
        return true;
    }

private:
    // Whether this = gives new variables their values.
    [[nodiscard]] bool declares(std::size_t index) const {
        while (tokens_[index - 2] == ",") {
            index -= 2;
        }
        return tokens_[index - 2] == "local" || tokens_[index - 2] == "for";
    }

    [[nodiscard]] bool isHarmless(std::size_t index) const {
        return tokens_.isField(index)
                   ? mathIsUntouched_ && tokens_[index - 2] == "math" && !tokens_.isField(index - 2)
                   : harmless_.contains(tokens_[index]);
    }

    const LuaTokens& tokens_;
    std::set<std::string_view> harmless_;
    bool mathIsUntouched_ = false;
};

}  // namespace

std::optional<MeteredSource> metered(std::string_view source) {
    const LuaTokens tokens(source);
    const OrderFreeLoops orderFree(tokens);
    std::string text = "local _METER, _METER_FREE, _METER1, _METER2, _METER3 = ... return function(...) ";
    const char* copied = source.data();
    const auto insertBefore = [&](std::size_t index, std::string_view code) {
        text.append(std::exchange(copied, tokens[index].data()), tokens[index].data()).append(code);
    };
    const auto drop = [&](std::size_t index) {
        insertBefore(index, "");
        copied += tokens[index].size();
    };
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const std::string_view token = tokens[at];
        if (token.starts_with("_METER")) {
            return std::nullopt;
        }
        // A loop whose head holds a function counts as one of unknown length.
        const std::size_t headEnd = token == "for" || token == "while" ? tokens.find(at, "do", "function") : at;
        const bool hasPlainHead = headEnd > at && tokens[headEnd] == "do";
        if (hasPlainHead && token == "for" && tokens[at + 2] == "=") {
            drop(at);
            drop(at + 1);
            insertBefore(at + 2, "_METER1, _METER2, _METER3 = ");
            insertBefore(at + 2, orderFree.has(headEnd + 1) ? "_METER_FREE(" : "_METER(");
            drop(at + 2);
            insertBefore(headEnd, ", 1) for " + std::string(tokens[at + 1]) + " = _METER1, _METER2, _METER3 ");
        } else if (hasPlainHead) {
            insertBefore(headEnd + 1, " _METER(); ");
        } else if (token == "for" || token == "while" || token == "repeat" || token == "goto") {
            insertBefore(at, "_METER(nil) ");
        } else if (token == "function") {
            insertBefore(tokens.find(at, ")") + 1, " _METER(); ");
        }
    }
    insertBefore(tokens.size(), "\nend");
    return MeteredSource{std::move(text), tokens.size()};
}

}  // namespace nimscope
