#pragma once

#include <array>
#include <string_view>

#include "model/patterns/formulas/formula.h"

namespace nimscope::patterns {

enum class Language : std::uint8_t { Cpp, Python, Lua, Words };

// How tightly an operator binds. The languages disagree about those on bits, so these always get brackets.
enum class Binding : std::uint8_t { Bits, Logic, Comparison, Sum, Product, Call };

struct Operation {
    Op op;
    int length;  // without its arguments
    Binding binding;
    // By Language, with {0} for the first argument. A missing one is the same as the first.
    std::array<const char*, 4> spellings;
    bool isSmall = false;  // whether it counts something, and so stays far below any limit

    [[nodiscard]] std::string_view spelling(Language language) const;
};

[[nodiscard]] const Operation& operationOf(Op op);

}  // namespace nimscope::patterns
