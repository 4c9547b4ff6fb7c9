#include "model/text/written_count.h"

#include <algorithm>
#include <array>

#include "model/text/scanner.h"
#include "model/text/unicode.h"

namespace nimscope {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::size_t none = std::string_view::npos;

std::optional<Count> read(std::string_view text, char decimalMark) {
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    if (const std::size_t mark = text.find(decimalMark); mark != none) {
        if (mark + 1 == text.size() || text.find_first_not_of('0', mark + 1) != none) {
            return std::nullopt;
        }
        text = text.substr(0, mark);
    }
    const std::size_t lead = std::min(text.find_first_not_of(digits), text.size());
    const bool grouped = lead < text.size();
    if (lead == 0 || (grouped && (lead > 3 || text[0] == '0' || (text.size() - lead) % 4 != 0 ||
                                  std::string_view(",. '").find(text[lead]) == none))) {
        return std::nullopt;
    }
    Wide count = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool separatorDue = at >= lead && (at - lead) % 4 == 0;
        if (separatorDue ? text[at] != text[lead] : digits.find(text[at]) == none) {
            return std::nullopt;
        }
        count = separatorDue ? count : (count * 10) + (text[at] - '0');
        if (count > limits::count) {
            return std::nullopt;
        }
    }
    return static_cast<Count>(count);
}

}  // namespace

WrittenCount::WrittenCount(std::string_view text) : withPoint(read(text, '.')), withComma(read(text, ',')) {}

bool looksNumeric(std::string_view text) {
    constexpr std::array failures{"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "N/A", "n/a",
                                  "inf",  "NA",    "NaN",     "nan",     "null",   "NULL",  "-",   "?"};
    if (std::ranges::find(failures, text) != failures.end() || text.starts_with("###")) {
        return true;
    }
    // One stray character, as in "12a" or "5%", is a slip. More make a title, such as "2024 results".
    const auto strays = std::ranges::count_if(
        text, [](char c) { return std::string_view("0123456789+-.,;' \t\"").find(c) == none; });
    const std::size_t first = text.find_first_not_of("+-.\"($ ");
    return first != none && digits.find(text[first]) != none && strays <= 1 + static_cast<int>(first > 0);
}

Message whyNotAWrittenCount(const std::string& text) {
    if (text.empty()) {
        return phrase("Table", "it is empty; write 0 if there is nothing there");
    }
    if (looksNumeric(text) && text.find_first_of("Ee") != none) {
        return phrase("Table", "\"%1\" may have been rounded by a spreadsheet; format the column as text, and "
                               "write every digit")
            .with(userText(excerpt(text)));
    }
    return whyNotACount(text);
}

}  // namespace nimscope
