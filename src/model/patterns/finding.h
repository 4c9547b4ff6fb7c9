#pragma once

#include "model/patterns/formulas/wording.h"

namespace nimscope::patterns {

// A rule as a family or the search finds it. It becomes a Pattern once its code is written.
struct Finding {
    const char* kind;
    std::vector<Message> words;
    Formula formula;
    // The condition under which alone it holds, if there is one.
    std::optional<Formula> proviso = {};
    // Rules are compared by this. It is the formula's length, unless the search has its own measure.
    int cost = lengthOf(formula);
};

}  // namespace nimscope::patterns
