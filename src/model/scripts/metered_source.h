#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nimscope {

// Lua source that announces its work ahead, so that it can run without the hook that slows every instruction.
struct MeteredSource {
    // A chunk that takes a function, the meter, and returns the script as a function. Every line keeps its number.
    // The script calls the meter wherever code can start to repeat:
    //
    //   meter()                    at the start of a function
    //   meter(first, last, step)   before a numeric for, and it must return those three
    //   meter(nil)                 before any other loop, whose length is not known
    std::string text;
    // Of the script, which bounds the work of one call of a function or one turn of a loop.
    std::size_t tokens = 0;
};

// The source must be valid Lua. The result is empty if it uses the names that the meter needs.
[[nodiscard]] std::optional<MeteredSource> metered(std::string_view source);

}  // namespace nimscope
