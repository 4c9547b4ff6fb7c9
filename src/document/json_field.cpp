#include "document/json_field.h"

#include "model/support/scanner.h"
#include "model/support/unicode.h"

namespace nimscope {

void JsonField::fail(Message cause) const {
    throw badInput(path_.empty() ? std::move(cause)
                                 : phrase("Document", "at %1: %2").with(userText(path_), std::move(cause)));
}

void JsonField::failExpecting(Message expected) const {
    std::string found = value_->is_array() ? "[...]" : "{...}";
    if (!value_->is_structured()) {
        found = value_->is_string() ? value_->get<std::string>() : value_->dump();
    }
    fail(expectedButFound(std::move(expected), found.empty() ? " " : found));
}

std::vector<std::string> JsonField::keys() const {
    if (!value_->is_object()) {
        failExpecting(phrase("Document", "an object"));
    }
    std::vector<std::string> keys;
    for (const auto& item : value_->items()) {
        keys.push_back(item.key());
    }
    return keys;
}

std::optional<JsonField> JsonField::find(const std::string& key) const {
    if (!value_->is_object()) {
        failExpecting(phrase("Document", "an object"));
    }
    const auto member = value_->find(key);
    return member == value_->end()
               ? std::nullopt
               : std::optional(JsonField(*member, path_ + (path_.empty() ? "" : ".") + excerpt(key)));
}

JsonField JsonField::operator[](const std::string& key) const {
    std::optional<JsonField> field = find(key);
    if (!field) {
        fail(phrase("Document", "\"%1\" is missing").with(userText(key)));
    }
    return *std::move(field);
}

void JsonField::allowOnly(std::initializer_list<std::string_view> known) const {
    for (const std::string& key : keys()) {
        if (std::ranges::find(known, key) == known.end()) {
            fail(phrase("Document", "\"%1\" is not part of the format").with(userText(excerpt(key))));
        }
    }
}

std::vector<JsonField> JsonField::items(std::optional<std::size_t> size) const {
    if (!value_->is_array() || (size && value_->size() != *size)) {
        failExpecting(size ? phrase("Document", "a list of %1 items").with(*size) : phrase("Document", "a list"));
    }
    std::vector<JsonField> items;
    for (const nlohmann::json& item : *value_) {
        items.emplace_back(item, path_ + '[' + std::to_string(items.size()) + ']');
    }
    return items;
}

const std::string& JsonField::utf8() const {
    if (!value_->is_string()) {
        failExpecting(phrase("Document", "text"));
    }
    return value_->get_ref<const std::string&>();
}

QStringList JsonField::texts() const {
    QStringList texts;
    for (const JsonField& item : items()) {
        texts << item.text();
    }
    return texts;
}

bool JsonField::flag() const {
    if (!value_->is_boolean()) {
        failExpecting(phrase("Document", "true or false"));
    }
    return value_->get<bool>();
}

double JsonField::number(Range range) const {
    if (!value_->is_number() || value_->get<double>() < static_cast<double>(range.from) ||
        value_->get<double>() > static_cast<double>(range.to)) {
        failExpecting(phrase("Document", "a number from %1 to %2").with(range.from, range.to));
    }
    return value_->get<double>();
}

std::int64_t JsonField::integer(Range range) const {
    bool valid = value_->is_string() || value_->is_number_integer();
    const std::int64_t value =
        valid ? (value_->is_string() ? text() : QString::fromStdString(value_->dump())).toLongLong(&valid) : 0;
    if (!valid || !range.contains(value)) {
        failExpecting(phrase("Document", "a whole number from %1 to %2").with(range.from, range.to));
    }
    return value;
}

std::size_t JsonField::choice(std::initializer_list<std::string_view> words) const {
    const auto* const word = std::ranges::find(words, utf8());
    if (word == words.end()) {
        std::string list;
        for (const std::string_view allowed : words) {
            list.append(list.empty() ? "" : ", ").append(allowed);
        }
        failExpecting(phrase("Document", "one of: %1").with(userText(list)));
    }
    return static_cast<std::size_t>(word - words.begin());
}

nlohmann::json parseJson(const std::string& text) {
    try {
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::parse_error& error) {
        const std::size_t offset = std::min(std::max<std::size_t>(error.byte, 1) - 1, text.size());
        throw badInput(offset == text.size()
                           ? phrase("Document", "the file ends too soon; it may have been cut short")
                           : phrase("Document", "this is not valid JSON, near \"%1\"")
                                 .with(userText(excerpt(text.substr(offset, 16)))),
                       placeOf(text, offset, 1));
    } catch (const nlohmann::json::out_of_range&) {
        throw badInput(phrase("Document", "the file holds a number that is too large for JSON"));
    }
}

}  // namespace nimscope
