#pragma once

#include "model/support/job.h"

namespace nimscope {

// Makes a job answerable for the searches and the arithmetic on canonical forms that this thread does,
// as operators cannot be handed one. The outermost scope counts, and its time runs from its start.
class JobScope {
public:
    explicit JobScope(const Job& job);
    JobScope(const JobScope&) = delete;
    JobScope& operator=(const JobScope&) = delete;
    ~JobScope();

    // Outside any scope, the default job.
    [[nodiscard]] static const Job& current();
    // Reports the share of the budget that is used, in time or memory. Throws Cancelled, or Error once it is used
    // up.
    static void reportMemory(std::size_t bytes);
    // Throws Error once the budget's time is used up. It reports no progress.
    static void checkTime();

private:
    const Job& job_;
    std::chrono::steady_clock::time_point start_;
};

}  // namespace nimscope
