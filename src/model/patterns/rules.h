#pragma once

#include "model/patterns/finding.h"
#include "model/patterns/observer.h"
#include "model/patterns/synthesis/problem.h"

namespace nimscope::patterns {

// A finding, and the cases that bear it out.
struct Rule {
    Finding finding;
    Topic topic;
    Naming naming;
    std::size_t fitted = 0;  // how many of the smallest cases it was fitted on
    std::size_t checked = 0;
    std::optional<std::pair<Item, Item>> lastFittedAndChecked = {};  // in a game of one count
};

// What is known of a game, for each question that a rule may answer.
struct Questions {
    std::optional<Problem> value;
    std::optional<Problem> loses;
    std::optional<Problem> draws;
    Topic loser = Topic::MoverLoses;
    // Whether "g(n) = 0" is the way to say that the player to move loses.
    bool speaksOfZeros = false;
    bool hasScore = false;
    std::size_t lastEffort = 2;
    // Answers far cases of a game of one count, unless the user has set the range.
    Observer* far = nullptr;
};

// Tries the families and the search, and returns the best rules, the most useful first.
[[nodiscard]] std::vector<Rule> findRules(const Questions& questions, const Job& job);

}  // namespace nimscope::patterns
