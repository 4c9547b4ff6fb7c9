#pragma once

#include <chrono>
#include <cstddef>
#include <exception>
#include <functional>
#include <stop_token>
#include <utility>

#include "model/support/message.h"
#include "model/support/pinned.h"

namespace nimscope {

struct Cancelled : std::exception {
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

// What long work may use.
struct Budget {
    unsigned threads = 0;                // 0 is one for each core
    std::chrono::seconds time{30};       // for one table or search
    std::chrono::seconds scriptTime{8};  // less, as a script may never end
    std::size_t megabytes = 1000;        // for the tables of one search

    [[nodiscard]] std::size_t bytes() const { return megabytes * 1'000'000; }
};
inline constexpr Budget usualBudget;

// The link between long work and whoever waits for it. The default job is never cancelled.
class Job {
public:
    using Progress = std::function<void(std::size_t done, std::size_t total)>;

    Job() = default;
    Job(std::stop_token stop, Progress progress, Budget budget = {})
        : stop_(std::move(stop)), progress_(std::move(progress)), budget_(budget) {}

    // For work on the window's thread that should be quick. It is cancelled after a tenth of a second of computing.
    [[nodiscard]] static Job brief();

    [[nodiscard]] const Budget& budget() const { return budget_; }
    // The same job, but it throws Error once the budget's time has passed from now.
    [[nodiscard]] Job withDeadline(std::function<Message()> howFar) const;

    // Cheap enough for an inner loop: it acts on one step in 2^14. Throws Cancelled.
    void step(std::size_t done, std::size_t total) const {
        if ((done & 0x3fffU) == 0x3fffU) {
            report(done, total);
        }
    }

    void report(std::size_t done, std::size_t total) const {
        if (stop_.stop_requested()) {
            throw Cancelled();
        }
        if (progress_) {
            progress_(done, total);
        }
    }

private:
    std::stop_token stop_;
    Progress progress_;
    Budget budget_;
};

// Makes a job answerable for the arithmetic on canonical forms that this thread does, and for the searches that are
// built on it, as an operator cannot be handed a job. It is the only such scope; all other work is passed its job.
// The outermost scope counts, and its time runs from its start.
class JobScope : Pinned {
public:
    explicit JobScope(const Job& job);
    ~JobScope();

    // Returns the default job outside any scope.
    [[nodiscard]] static const Job& current();
    // Reports the share of the budget's time that is used. Throws Cancelled, or Error once that time is up.
    static void check() { checkMemory(0); }
    // Does the same for a search that holds so many bytes, which count against the budget too.
    static void checkMemory(std::size_t bytes);
    // Throws Error once the budget's time is up, for a loop that reports its own progress.
    static void checkTime();

private:
    const Job& job_;
    std::chrono::steady_clock::time_point start_;
};

}  // namespace nimscope
