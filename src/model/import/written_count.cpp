#include "model/import/sheet.h"

#include <algorithm>
#include <array>

#include "model/support/unicode.h"
#include "model/values/value_reader.h"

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

// One mark, with three digits after it and up to three before.
bool isDoubtful(std::string_view text) {
    const std::size_t mark = text.find_first_of(".,");
    return mark != std::string_view::npos && mark + 4 == text.size() && text.size() <= 8 &&
           WrittenCount(text).withPoint != WrittenCount(text).withComma &&
           text.find_first_of(" '") == std::string_view::npos && !text.starts_with('0') &&
           mark <= (text.starts_with('+') ? 4U : 3U);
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

bool looksLikeValue(std::string_view text) {
    // A digit before a word starts a title, such as "2024 results", and so may a bracket.
    const bool wordy = text.find(' ') != none && text.find_first_of("+-|") == none;
    return looksNumeric(text) || (startsAValue(text) && !wordy);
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

void DecimalMark::notice(const std::string& text) {
    const WrittenCount count(text);
    if (!isDoubtful(text)) {
        point_ = point_ || (count.withPoint && !count.withComma);
        comma_ = comma_ || (count.withComma && !count.withPoint);
    }
    allEndInZeros_ = allEndInZeros_ && text.ends_with(",000");
}

Count DecimalMark::read(const Sheet& sheet, Sheet::Cell cell) const {
    const std::string text = sheet.textAt(cell);
    const WrittenCount count(text);
    // Without quotes or other separators, "5,0" is two cells, and not five with a decimal comma.
    const bool twoCells = sheet.separator() == Sheet::oneColumn && !sheet.isQuoted(cell) && !count.withPoint &&
                          text.find(',') != std::string::npos;
    std::optional<Count> value = count.withPoint ? count.withPoint : count.withComma;
    if (value && isDoubtful(text)) {
        // A comma groups thousands, except in the files of places that write decimals with it.
        const bool usual = text.find(',') != std::string::npos && sheet.separator() != ';' &&
                           !(allEndInZeros_ && sheet.separator() == '\t');
        if (point_ == comma_ && (point_ || !usual)) {
            throw sheet.errorAt(cell,
                                phrase("Table", "\"%1\" could have decimals or thousands; write it in plain digits")
                                    .with(userText(text)));
        }
        value = comma_ ? count.withComma : count.withPoint;
    }
    if (!value || twoCells) {
        throw sheet.errorAt(cell, whyNotAWrittenCount(text));
    }
    return *value;
}

}  // namespace nimscope
