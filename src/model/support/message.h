#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "model/support/wide.h"

namespace nimscope {

// Something to tell the user, kept as data so that each program can word it in its own language.
struct Message {
    enum class Kind : std::uint8_t {
        Phrase,  // an English template with %1 to %9, to be translated
        Text,    // the user's own text, shown as it is
        Math,    // a number or a value in the ASCII notation
        Serial,  // a number that says which one, where it could be taken for how many
    };

    Kind kind = Kind::Text;
    const char* context = "";
    std::string text;
    std::vector<Message> arguments;

    template <typename... Arguments>
    [[nodiscard]] Message with(Arguments&&... values) && {
        (arguments.push_back(toArgument(std::forward<Arguments>(values))), ...);
        return std::move(*this);
    }

    [[nodiscard]] bool empty() const { return text.empty(); }

private:
    static Message toArgument(Message message) { return message; }
    static Message toArgument(Wide number);
};

// Both arguments must be string literals: lupdate collects them for the translators.
[[nodiscard]] Message phrase(const char* context, const char* english);
[[nodiscard]] Message userText(std::string text);
[[nodiscard]] Message math(std::string ascii);
[[nodiscard]] Message serial(std::size_t number);

// Puts the arguments in place. `wording` gives the text of each part, translated or typeset.
[[nodiscard]] std::string render(const Message& message, const std::function<std::string(const Message&)>& wording);
[[nodiscard]] std::string inEnglish(const Message& message);

}  // namespace nimscope
