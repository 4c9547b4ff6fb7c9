#pragma once

#include "model/boards/scripted/items.h"

namespace nimscope {

// Whole numbers from one to another, with both ends.
struct Interval {
    Item from = 0;
    Item to = 0;

    [[nodiscard]] Wide size() const { return Wide{to} - from + 1; }
};

// All the states of one kind within some bounds.
struct StateBounds {
    StateType::Kind kind = StateType::Kind::Counts;
    std::vector<Interval> counts = {};  // of a state that is counts
    Interval lengths = {1, 1};          // of a list or a word; or the rows of a grid
    Interval columns = {1, 1};          // of a grid
    Interval items = {};                // of a list
    std::string letters = {};           // of a word or a grid

    // Returns how many there are, or any number past limits::surveyedCases.
    [[nodiscard]] std::size_t count() const;
    // Lists them: counts with the last running fastest, and the others from the smallest on.
    [[nodiscard]] std::vector<Items> states() const;
};

}  // namespace nimscope
