#pragma once

#include "model/patterns/formulas/formula.h"
#include "model/patterns/survey.h"

namespace nimscope::patterns {

struct Sample {
    Case asked;
    Item answer = 0;
};

// Answers that a formula is wanted for.
struct Problem {
    Naming naming;
    std::string letters;          // of its words or grids
    bool isCondition = false;     // whether the answers are yes and no, as 1 and 0
    std::vector<Sample> samples;  // smallest first
    // More cases that a rule must be right in. They are all of one simple sort, so they are no evidence for it.
    std::vector<Sample> lone = {};
    bool takesAnyLetter = false;  // whether the script names no letters

    // Whether each case is one number, so that neighbouring samples are neighbouring cases.
    [[nodiscard]] bool isSequence() const {
        return naming.typed.isCounts() && naming.typed.names.size() == 1 && naming.parameters.empty();
    }
};

// A formula, and what it costs the search to use it. That is its length, or less for what solutions often have.
struct Seed {
    Formula formula;
    int cost = 0;
};

// The cases that a problem's statement might allow. A script seldom says which they are.
struct Domain {
    std::optional<Formula> condition;  // missing for all cases
    Message words = {};
    int cost = 0;
    // Whether it may well be just the part in which the game is dull, such as a limit above the heap.
    bool isDoubtful = false;
};

struct Solution {
    Formula formula;
    Domain domain;
    int cost = 0;
    std::size_t fitted = 0;  // the search saw no sample from this one on
};

}  // namespace nimscope::patterns
