#pragma once

#include <functional>

#include "model/patterns/finding.h"

// Rules for a game of one count whose answer changes ever more seldom.
namespace nimscope::patterns {

struct Run {
    Item start;
    Item answer;
};

// The answers for n from the first run's start up to `last`.
struct Runs {
    std::vector<Run> runs;
    Item last = 0;

    [[nodiscard]] static Runs of(ItemsView answers, Item first);
    // Whether they are few, and so long that a search which takes ever larger steps will miss none.
    [[nodiscard]] bool areGrowing() const;
    // Finds more runs by such steps, and where each starts by bisection, until `ask` has no answer.
    void extend(const std::function<std::optional<Item>(Item n)>& ask);
};

// Runs that repeat on a larger scale, so that g(n) = g((n + c) / b). The answers are 1 and 0 unless it is for
// values.
[[nodiscard]] std::optional<Finding> findBands(const Runs& runs, Topic topic, const Naming& naming);
// Just the runs, which say nothing past the last.
[[nodiscard]] Finding listRuns(const Runs& runs, Topic topic, const Naming& naming);

}  // namespace nimscope::patterns
