#pragma once

#include <nlohmann/json.hpp>

#include "model/core/verdict.h"

namespace nimscope::cli {

using Json = nlohmann::ordered_json;

// One line, with a space after each comma and colon, but `gap` after a comma that an object follows.
[[nodiscard]] inline std::string laidOut(const Json& json, std::string_view gap = "\n ") {
    const std::string lines = json.dump(0) + '\n';
    std::string text;
    for (std::size_t start = 0, end = 0; start < lines.size(); start = end + 1) {
        end = lines.find('\n', start);
        if (text.ends_with(',')) {
            text += lines[end - 1] == '{' ? gap : " ";
        }
        text.append(lines, start, end - start);
    }
    return text;
}

[[nodiscard]] inline const char* wordFor(Result result) {
    return std::array{"win", "loss", "draw"}[static_cast<std::size_t>(result)];
}

}  // namespace nimscope::cli
