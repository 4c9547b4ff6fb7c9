#include "model/scripts/error_hints.h"

#include <algorithm>
#include <cctype>
#include <numeric>

namespace nimscope {
namespace {

bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

bool isAmong(std::string_view name, std::string_view names) {
    return contains(' ' + std::string(names) + ' ', ' ' + std::string(name) + ' ');
}

// The fewest letters to add, drop or change.
std::size_t distanceBetween(std::string_view typed, std::string_view name) {
    std::vector<std::size_t> row(name.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : typed) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 0; at < name.size(); ++at) {
            const bool same = std::tolower(static_cast<unsigned char>(letter)) == name[at];
            const std::size_t changed = std::exchange(diagonal, row[at + 1]) + (same ? 0 : 1);
            row[at + 1] = std::min({changed, row[at] + 1, row[at + 1] + 1});
        }
    }
    return row.back();
}

std::optional<Message> hintAtMissing(std::string_view name, bool called, bool inExpression) {
    const auto write = [](std::string text) {
        return phrase("Script", "write %1").with(userText(std::move(text)));
    };
    if (called && isAmong(name, "abs ceil floor log max min sqrt tointeger")) {
        return write("math." + std::string(name));
    }
    if (called && isAmong(name, "concat insert remove sort unpack")) {
        return write("table." + std::string(name));
    }
    if (called && isAmong(name, "len length size strlen")) {
        return phrase("Script", "the length of a is #a");
    }
    if (isAmong(name, "debug dofile getmetatable io load loadstring os require setmetatable utf8")) {
        return phrase("Script", "a script runs in a sandbox, which has no %1").with(userText(std::string(name)));
    }
    if (const auto near =
            nearestName(name, "move split score label with without min max abs gcd isprime sum xor count "
                              "print ipairs pairs math string table true false");
        near && *near != name && (called || name.size() > 3)) {
        return phrase("Script", "did you mean %1?").with(userText(std::string(*near)));
    }
    if (called && (name == "first" || name == "last")) {
        return write(name == "first" ? "a[1]" : "a[#a]");
    }
    if (called && inExpression) {
        return phrase("Script", "a guess is written in Lua, as the Lua code of a rule is");
    }
    if (called) {
        return phrase("Script", "no function has that name; a local one must be written above its first use");
    }
    return inExpression ? phrase("Script", "use the names that the script gives its counts and parameters")
                        : phrase("Script", "%1 has no value: check its spelling, or name it in parameters")
                              .with(userText(std::string(name)));
}

std::optional<Message> hintAtSyntax(std::string_view near) {
    if (near.size() == 1 && contains("!&|?", near)) {
        return phrase("Script", "Lua writes ~= for !=, and the words and, or, not");
    }
    if (near == "+" || near == "-" || near == "*") {
        return phrase("Script", "Lua has no += or ++, so write x = x + 1");
    }
    if (near == "//") {
        return phrase("Script", "a comment starts with --");
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string_view> nearestName(std::string_view typed, std::string_view names) {
    std::optional<std::string_view> nearest;
    std::size_t least = typed.size() > 4 ? 3 : 2;
    while (!names.empty() && typed.size() < 40) {
        const std::string_view name = names.substr(0, names.find(' '));
        names.remove_prefix(std::min(name.size() + 1, names.size()));
        const std::size_t distance = std::ranges::is_permutation(typed, name) ? 1 : distanceBetween(typed, name);
        if (distance < least) {
            least = distance;
            nearest = name;
        }
    }
    return nearest;
}

std::optional<Message> hintAt(std::string_view error, bool inExpression) {
    const std::size_t close = error.rfind('\'');
    const std::size_t open = close == 0 || close == std::string_view::npos ? close : error.rfind('\'', close - 1);
    const std::string_view quoted = open < close ? error.substr(open + 1, close - open - 1) : "";
    if (contains(error, "'}' expected (to close") && !inExpression) {
        return phrase("Script", "a comma must follow each entry of a table, also after end");
    }
    if (contains(error, " near '")) {
        return hintAtSyntax(quoted);
    }
    if (contains(error, "a nil value (global '")) {
        return hintAtMissing(quoted, contains(error, "attempt to call"), inExpression);
    }
    if (contains(error, "call a nil value") && isAmong(quoted, "find gmatch gsub match")) {
        return phrase("Script", "a script has no string patterns; compare s:sub(i, j) instead");
    }
    if (!inExpression && (contains(error, "length of a number") || contains(error, "index a number") ||
                          contains(error, "table expected, got number"))) {
        return phrase("Script", "a state is counts, unless the script is a table that says otherwise, as in return "
                                "{ state = \"list\", moves = function(a) … end }");
    }
    if (contains(error, "a nil value (field '?')") || quoted == "integer index" ||
        contains(error, "compare nil with") || contains(error, "with nil") || contains(error, "got nil")) {
        return phrase("Script", "nil comes from a name that has no value, or from a place outside 1 to #list");
    }
    return std::nullopt;
}

}  // namespace nimscope
