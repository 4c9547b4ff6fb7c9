#pragma once

#include <set>

#include "model/boards/scripted/enumeration.h"
#include "model/patterns/survey.h"

namespace nimscope {

// The cases of a subject that a table, a check or a guess runs over.
struct Ranges : StateBounds {
    // Reads settings such as "x=1..50", "a=lists(5,0..3)", "s=words(6,ab)" or "g=grids(2x3,.x)". The ranges that
    // they leave out are chosen to give about `cases` cases in all. Throws Error.
    Ranges(Subject surveyed, std::span<const std::string> settings, std::size_t cases);

    // Returns the settings that would give these very ranges.
    [[nodiscard]] std::vector<std::string> settings() const;
    // Throws Error if there are more than limits::surveyedCases.
    [[nodiscard]] std::vector<Case> smallestFirst() const;
    // The same in a table's order: by parameters, and then counts with the last running fastest, or the smallest
    // list, word or grid first.
    [[nodiscard]] std::vector<Case> inTableOrder() const;

    // Whether the settings left no range to be chosen.
    [[nodiscard]] bool isAllGiven() const { return given.size() == subject.variables().size(); }

    Subject subject;
    std::vector<Interval> parameters;  // each is a single number unless the subject is open
    std::set<std::string> given;       // the names that the settings had
};

}  // namespace nimscope
