#include "model/support/message.h"

namespace nimscope {

Message Message::toArgument(Wide number) { return math(toDecimal(number)); }

Message phrase(const char* context, const char* english) { return {Message::Kind::Phrase, context, english, {}}; }

Message userText(std::string text) { return {Message::Kind::Text, "", std::move(text), {}}; }

Message math(std::string ascii) { return {Message::Kind::Math, "", std::move(ascii), {}}; }

Message serial(std::size_t number) { return {Message::Kind::Serial, "", std::to_string(number), {}}; }

std::string render(const Message& message, const std::function<std::string(const Message&)>& wording) {
    std::string pattern = wording(message);
    if (message.arguments.empty()) {
        return pattern;
    }
    // One pass, so that a "%2" inside an argument stays as the user typed it.
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool marker = pattern[at] == '%' && at + 1 < pattern.size();
        const auto slot = marker ? static_cast<std::size_t>(pattern[at + 1] - '1') : std::string::npos;
        if (slot < message.arguments.size()) {
            result += render(message.arguments[slot], wording);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

std::string inEnglish(const Message& message) {
    return render(message, [](const Message& part) { return part.text; });
}

}  // namespace nimscope
