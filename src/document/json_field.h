#pragma once

#include <QStringList>
#include <nlohmann/json.hpp>
#include <optional>
#include <vector>

#include "common/range.h"

namespace nimscope {

// A value in a JSON document that knows its path, so that a complaint can name it. Each reading
// function throws Error if the value is of another kind.
class JsonField {
public:
    JsonField(const nlohmann::json& value, std::string path) : value_(&value), path_(std::move(path)) {}

    [[nodiscard]] std::optional<JsonField> find(const std::string& key) const;
    [[nodiscard]] JsonField operator[](const std::string& key) const;
    [[nodiscard]] std::vector<std::string> keys() const;
    // An unknown key is refused, because the next save would lose it.
    void allowOnly(std::initializer_list<std::string_view> known) const;
    [[nodiscard]] std::vector<JsonField> items(std::optional<std::size_t> size = {}) const;

    [[nodiscard]] const std::string& utf8() const;
    [[nodiscard]] QString text() const { return QString::fromStdString(utf8()); }
    [[nodiscard]] QStringList texts() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number(Range range) const;
    // From a JSON integer, or from a string of digits: many JSON tools round numbers past 2^53.
    [[nodiscard]] std::int64_t integer(Range range) const;
    // Which of the words the value is.
    [[nodiscard]] std::size_t choice(std::initializer_list<std::string_view> words) const;

    [[noreturn]] void fail(Message cause) const;

    // Runs `read`, and adds this field's path to any Error from it.
    [[nodiscard]] auto within(const auto& read) const {
        const std::string& content = utf8();
        try {
            return read(content);
        } catch (const Error& error) {
            fail(error.report());
        }
    }

private:
    [[noreturn]] void failExpecting(Message expected) const;

    const nlohmann::json* value_;
    std::string path_;
};

// Sets `target` to what `read` makes of the member, if the object has it.
template <typename Target, typename Read>
void readOptional(const JsonField& object, const char* key, Target& target, const Read& read) {
    if (const std::optional<JsonField> field = object.find(key)) {
        target = std::invoke(read, *field);
    }
}

// The inverse of JsonField::choice().
[[nodiscard]] std::string wordOf(auto choice, std::initializer_list<std::string_view> words) {
    return std::string(words.begin()[static_cast<std::size_t>(choice)]);
}

// Throws Error, with the line and column.
[[nodiscard]] nlohmann::json parseJson(const std::string& text);

}  // namespace nimscope
