#include "model/text/value_list.h"

#include <algorithm>

#include "model/text/unicode.h"
#include "model/text/value_reader.h"
#include "model/text/value_text.h"

namespace nimscope {
namespace {

using Fields = std::vector<std::string_view>;

// A whole list may stand in the brackets of an array. Braces with a bar in them are a game's.
std::string_view withoutBrackets(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const std::size_t last = text.find_last_not_of(" \t\r\n;");
    const bool array = first < last && last != std::string_view::npos &&
                       ((text[first] == '[' && text[last] == ']') ||
                        (text[first] == '{' && text[last] == '}' && text.find('|') == std::string_view::npos));
    return array ? text.substr(first + 1, last - first - 1) : text;
}

// Commas inside braces or quotes belong to a value.
Fields fieldsOf(std::string_view line) {
    Fields fields;
    std::size_t start = 0;
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at <= line.size(); ++at) {
        const char character = at < line.size() ? line[at] : ' ';
        depth += static_cast<int>(character == '{' || character == '(') -
                 static_cast<int>(character == '}' || character == ')');
        const bool parts =
            character == '"' ||
            (depth <= 0 && !quoted && std::string_view(" \t,;:").find(character) != std::string_view::npos);
        quoted = quoted != (character == '"');
        if (parts || at == line.size()) {
            fields.insert(fields.end(), at > start ? 1 : 0, line.substr(start, at - start));
            start = at + 1;
        }
    }
    return fields;
}

bool isPlainInteger(std::string_view field) {
    return field.size() <= 18 && field.find_first_not_of("0123456789") == std::string_view::npos &&
           (field.size() == 1 || field.front() != '0');
}

std::string valueOf(std::string_view field, std::string_view text) {
    if (isPlainInteger(field)) {
        return std::string(field);
    }
    try {
        Scanner scanner(field);
        Value value = readValue(scanner, readSigns(scanner, false));
        while (scanner.peek() != Scanner::end) {
            value = value + readValue(scanner, readSigns(scanner, true));
        }
        return toText(value);
    } catch (const Error& error) {
        throw Error(error.kind(), error.cause(),
                    placeOf(text, static_cast<std::size_t>(field.data() - text.data()), characterCount(field)));
    }
}

}  // namespace

ValueList readValueList(std::string_view text, const Job& job) {
    std::vector<Fields> lines;
    bool header = false;
    for (std::string_view rest = withoutBrackets(text); !rest.empty();) {
        job.step(lines.size(), text.size() / 2);
        const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        Fields fields = fieldsOf(line);
        if (fields.empty() || fields.front().starts_with('#')) {
            continue;
        }
        // A line with any number in it is no header: to skip it would shift all the values.
        if (Scanner first(fields.front()); lines.empty() && !header &&
                                           (!atValue(first) || fields.front() == "value") && first.peek() != U'-' &&
                                           std::ranges::none_of(fields, isPlainInteger)) {
            header = true;
        } else {
            lines.push_back(std::move(fields));
        }
    }
    if (lines.empty()) {
        throw Error(Error::Kind::BadInput, phrase("Check", "there are no values in it"));
    }
    const bool numbered = (header || lines.size() > 1) &&
                          std::ranges::all_of(lines, [](const Fields& fields) { return fields.size() == 2; });
    ValueList list;
    if (numbered) {
        list.first = parseInteger(valueOf(lines.front().front(), text));
    }
    for (const Fields& fields : lines) {
        job.step(list.values.size(), lines.size());
        if (const std::int64_t n = list.first.value_or(0) + std::ssize(list.values);
            numbered && valueOf(fields.front(), text) != std::to_string(n)) {
            throw Error(Error::Kind::BadInput,
                        expectedButFound(phrase("Check", "the next n, %1").with(n), fields.front()),
                        placeOf(text, static_cast<std::size_t>(fields.front().data() - text.data()),
                                characterCount(fields.front())));
        }
        for (const std::string_view field : std::span(fields).subspan(numbered ? 1 : 0)) {
            list.values.push_back(valueOf(field, text));
        }
    }
    return list;
}

}  // namespace nimscope
