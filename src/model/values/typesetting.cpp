#include "model/values/value_text.h"

#include <algorithm>
#include <array>
#include <vector>

namespace nimscope {
namespace {

struct Symbol {
    std::string_view ascii;
    std::string_view book;
    std::string_view latex;
};

// The first that fits is taken.
constexpr std::array<Symbol, 23> symbols{{{"+-", "±", "\\pm "},
                                          {"-", "−", "-"},
                                          {"*", "∗", "{\\ast}"},
                                          {"...", "…", "\\dots "},
                                          {"^^", "⇑", "{\\Uparrow}"},
                                          {"^", "↑", "{\\uparrow}"},
                                          {"vv", "⇓", "{\\Downarrow}"},
                                          {"v", "↓", "{\\downarrow}"},
                                          {"{", "{", "\\{"},
                                          {"}", "}", "\\}"},
                                          {"||||", "||||", "\\mathrel{\\|\\!\\|}"},
                                          {"|||", "|||", "\\mathrel{\\|\\!|}"},
                                          {"||", "||", "\\mathrel{\\|}"},
                                          {"|", "|", "\\mid "},
                                          {"over", "over", "\\mathbf{over}"},
                                          {"under", "under", "\\mathbf{under}"},
                                          {"on", "on", "\\mathbf{on}"},
                                          {"off", "off", "\\mathbf{off}"},
                                          {"dud", "dud", "\\mathbf{dud}"},
                                          {"pass", "pass", "\\mathbf{pass}"},
                                          {"&", "&", "\\mathbin{\\&}"},
                                          {"Tiny(", "Tiny(", "{\\mathbf{+}}_{"},
                                          {"Miny(", "Miny(", "{\\mathbf{-}}_{"}}};

const Symbol* symbolAt(std::string_view text) {
    const auto* const symbol =
        std::ranges::find_if(symbols, [&](const Symbol& one) { return text.starts_with(one.ascii); });
    return symbol == symbols.end() ? nullptr : symbol;
}

bool isDigit(char character) { return character >= '0' && character <= '9'; }

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

// A caret between /2 and a digit is a power, and any other is an up.
bool atPowerOfTwo(std::string_view text) { return text.starts_with("/2^") && text.size() > 3 && isDigit(text[3]); }

std::string takeLatexNumber(std::string_view& text) {
    std::string numerator(takeDigits(text));
    if (!text.starts_with('/')) {
        return numerator;
    }
    const bool power = atPowerOfTwo(text);
    text.remove_prefix(power ? 3 : 1);
    const std::string below(takeDigits(text));
    return "\\frac{" + numerator + (power ? "}{2^{" + below + "}}" : "}{" + below + '}');
}

// `closers` holds what each open bracket will be closed with.
std::string takeLatexCharacter(std::string_view& text, std::vector<char>& closers) {
    if (text.starts_with("c(")) {
        text.remove_prefix(2);
        closers.push_back('}');
        return "c_{";
    }
    char character = text.front();
    text.remove_prefix(1);
    if (character == '(') {
        closers.push_back(')');
    } else if (character == ')' && !closers.empty()) {
        character = closers.back();
        closers.pop_back();
    }
    return {character};
}

// Books write three ups as 3·↑, which needs a plus of its own after a number.
std::string multiplierOf(const Symbol& symbol, std::string_view& rest, bool afterNumber) {
    const std::string count(symbol.ascii == "^" || symbol.ascii == "v" ? takeDigits(rest) : "");
    if (count.empty()) {
        return {};
    }
    return (afterNumber ? "+" : "") + count + "\\cdot";
}

}  // namespace

std::string toBookStyle(std::string_view ascii) {
    std::string text;
    while (!ascii.empty()) {
        const Symbol* symbol = symbolAt(ascii);
        const std::size_t length = atPowerOfTwo(ascii) ? 3 : 1;
        text += symbol != nullptr ? symbol->book : ascii.substr(0, length);
        ascii.remove_prefix(symbol != nullptr ? symbol->ascii.size() : length);
    }
    return text;
}

std::string toLatex(std::string_view ascii) {
    std::string text;
    std::vector<char> closers;
    const std::string_view whole = ascii;
    while (!ascii.empty()) {
        const std::size_t done = whole.size() - ascii.size();
        const bool afterNumber = done > 0 && (isDigit(whole[done - 1]) || whole[done - 1] == ')');
        if (const Symbol* symbol = symbolAt(ascii)) {
            ascii.remove_prefix(symbol->ascii.size());
            text.append(multiplierOf(*symbol, ascii, afterNumber)).append(symbol->latex);
            if (symbol->ascii.ends_with('(')) {
                closers.push_back('}');
            }
        } else if (isDigit(ascii.front())) {
            text += takeLatexNumber(ascii);
        } else {
            text += takeLatexCharacter(ascii, closers);
        }
    }
    return text;
}

}  // namespace nimscope
