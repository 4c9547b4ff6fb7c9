#pragma once

#include <optional>

#include "model/support/job.h"

// An answer may come from values, or from the search for the outcome. Either can be far the quicker, and nothing
// tells which beforehand. Inside a JobScope, the work on values cannot be broken off, so these may wait for it.
namespace nimscope {

using Way = std::function<void(const Job&)>;

// Returns false if the work proved not to be quick, or passed a limit.
[[nodiscard]] bool finishesSoon(const Way& work, const Job& job);

// Runs both until one has finished, and returns whether that is the first. Values that are quick always win. If
// both fail, it throws the first one's Error. The second may run on another thread. With one thread they take
// turns, and each has the whole budget.
[[nodiscard]] bool valuesWin(const Way& byValues, const Way& bySearch, const Job& job);

// The same for two functions that return the answer.
[[nodiscard]] auto race(const auto& byValues, const auto& bySearch, const Job& job) {
    std::optional<decltype(byValues(job))> first;
    std::optional<decltype(byValues(job))> second;
    const bool isFirst = valuesWin([&](const Job& own) { first.emplace(byValues(own)); },
                                   [&](const Job& own) { second.emplace(bySearch(own)); }, job);
    return std::move(isFirst ? first : second).value();
}

}  // namespace nimscope
